"""Which key was pressed, and what this keyboard calls it."""

import sys

import pygame

ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)
GO_KEYS = (pygame.K_SPACE, *ENTER)
ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
FULL_SCREEN = pygame.K_F11
QUIT = pygame.K_POWER  # never read from the keyboard: it stands for Cmd-Q

_NAMES = {pygame.K_ESCAPE: "Esc", pygame.K_RETURN: "Enter"}
_MAC_NAMES = {
    pygame.K_RETURN: "Return",
    pygame.K_BACKSPACE: "Delete",
    pygame.K_DELETE: "Fn-Delete",
    pygame.K_F1: "Fn-F1",
    FULL_SCREEN: "Ctrl-Cmd-F",  # F11 shows the desktop there
    QUIT: "Cmd-Q",
}


def on_a_mac() -> bool:
    return sys.platform == "darwin"


def key_name(key: int) -> str:
    names = _NAMES | _MAC_NAMES if on_a_mac() else _NAMES
    return names.get(key) or pygame.key.name(key).capitalize()


def key_of(event: pygame.Event) -> int | None:
    """None for a combination that belongs to the desktop."""
    key, control, command = _plain_key(event), event.mod & pygame.KMOD_CTRL, event.mod & pygame.KMOD_GUI
    if command and on_a_mac():
        return {(pygame.K_f, True): FULL_SCREEN, (pygame.K_q, False): QUIT}.get((key, bool(control)))
    return None if control or command or event.mod & pygame.KMOD_LALT or key == QUIT else key


def is_mac_full_screen(event: pygame.Event) -> bool:
    """Ctrl-Cmd-F, and not F11."""
    return bool(event.mod & pygame.KMOD_GUI) and key_of(event) == FULL_SCREEN


def _plain_key(event: pygame.Event) -> int:
    """Digits go by position, as AZERTY hides them behind Shift. So do letters in a non-Latin layout."""
    position, key = getattr(event, "scancode", 0), int(event.key)
    last = pygame.KSCAN_9 if event.mod & pygame.KMOD_SHIFT else pygame.KSCAN_5  # its plain 6 is the minus
    if pygame.KSCAN_1 <= position <= last:
        return pygame.K_1 + position - pygame.KSCAN_1
    if pygame.KSCAN_A <= position <= pygame.KSCAN_Z and not 0 < key < 128:
        return pygame.K_a + position - pygame.KSCAN_A
    return key
