"""What a player can ask for without the mouse. Only this module knows which key means what."""

import sys
from enum import Enum, auto

import pygame


class Command(Enum):
    GO = auto()  # the screen's main button
    CONFIRM = auto()  # the focused control, or else the main button
    BACK = auto()
    NEXT_CONTROL, PREVIOUS_CONTROL = auto(), auto()
    LEFT, RIGHT, UP, DOWN = auto(), auto(), auto(), auto()
    PAGE_UP, PAGE_DOWN, FIRST, LAST = auto(), auto(), auto(), auto()
    ONE, TWO, THREE, FOUR, FIVE, SIX = auto(), auto(), auto(), auto(), auto(), auto()
    ZERO, SEVEN, EIGHT, NINE, POINT = auto(), auto(), auto(), auto(), auto()

    # On every screen
    HELP, MUTE, FULL_SCREEN, QUIT = auto(), auto(), auto(), auto()
    SPEECH, REPEAT, LARGE_TEXT = auto(), auto(), auto()
    # At the table
    UNDO, CLEAR, MAX, LESS, MORE = auto(), auto(), auto(), auto(), auto()
    HIT, STAND, DOUBLE, SPLIT, SURRENDER = auto(), auto(), auto(), auto(), auto()
    INSURE, DECLINE, SEATS, COMPANY = auto(), auto(), auto(), auto()
    COUNT, CHALLENGE, READ_ON = auto(), auto(), auto()
    WHY, HINT, COACH, ARCADE, TABLES = auto(), auto(), auto(), auto(), auto()
    # On other screens
    REPLAY, EXPORT, FINISH, LEAVE = auto(), auto(), auto(), auto()
    PLAY_AGAIN, NEXT_MATCH, COPY, TROPHIES = auto(), auto(), auto(), auto()


GO_ON = Command.GO, Command.CONFIRM
NUMBERS = Command.ONE, Command.TWO, Command.THREE, Command.FOUR, Command.FIVE, Command.SIX
DIGITS = Command.ZERO, *NUMBERS, Command.SEVEN, Command.EIGHT, Command.NINE
DIRECTIONS = {Command.LEFT: (-1, 0), Command.RIGHT: (1, 0), Command.UP: (0, -1), Command.DOWN: (0, 1)}

# The first key is the one shown. Commands that share a key are never offered on the same screen.
KEYS: dict[Command, tuple[int, ...]] = {
    Command.GO: (pygame.K_SPACE,),
    Command.CONFIRM: (pygame.K_RETURN, pygame.K_KP_ENTER),
    Command.BACK: (pygame.K_ESCAPE,),
    Command.NEXT_CONTROL: (pygame.K_TAB,),
    Command.LEFT: (pygame.K_LEFT,),
    Command.RIGHT: (pygame.K_RIGHT,),
    Command.UP: (pygame.K_UP,),
    Command.DOWN: (pygame.K_DOWN,),
    Command.PAGE_UP: (pygame.K_PAGEUP,),
    Command.PAGE_DOWN: (pygame.K_PAGEDOWN,),
    Command.FIRST: (pygame.K_HOME,),
    Command.LAST: (pygame.K_END,),
    **{digit: (pygame.K_0 + place, getattr(pygame, f"K_KP{place}")) for place, digit in enumerate(DIGITS)},
    Command.POINT: (pygame.K_PERIOD, pygame.K_COMMA, pygame.K_KP_PERIOD),
    Command.HELP: (pygame.K_F1,),
    Command.SPEECH: (pygame.K_F2,),
    Command.LARGE_TEXT: (pygame.K_F3,),
    Command.REPEAT: (pygame.K_v,),
    Command.MUTE: (pygame.K_m,),
    Command.FULL_SCREEN: (pygame.K_F11,),
    Command.UNDO: (pygame.K_BACKSPACE,),
    Command.CLEAR: (pygame.K_DELETE,),
    Command.MAX: (pygame.K_x,),
    Command.LESS: (pygame.K_MINUS, pygame.K_KP_MINUS),
    Command.MORE: (pygame.K_PLUS, pygame.K_EQUALS, pygame.K_KP_PLUS),
    Command.HIT: (pygame.K_h,),
    Command.STAND: (pygame.K_s,),
    Command.DOUBLE: (pygame.K_d,),
    Command.SPLIT: (pygame.K_p,),
    Command.SURRENDER: (pygame.K_r,),
    Command.INSURE: (pygame.K_i,),
    Command.DECLINE: (pygame.K_n,),
    Command.SEATS: (pygame.K_o,),
    Command.COMPANY: (pygame.K_g,),
    Command.COUNT: (pygame.K_k,),
    Command.CHALLENGE: (pygame.K_b,),
    Command.READ_ON: (pygame.K_PAGEDOWN,),
    Command.WHY: (pygame.K_w,),
    Command.HINT: (pygame.K_t,),
    Command.COACH: (pygame.K_c,),
    Command.ARCADE: (pygame.K_a,),
    Command.TABLES: (pygame.K_l,),
    Command.REPLAY: (pygame.K_r,),
    Command.EXPORT: (pygame.K_e,),
    Command.FINISH: (pygame.K_f,),
    Command.LEAVE: (pygame.K_l,),
    Command.PLAY_AGAIN: (pygame.K_a,),
    Command.NEXT_MATCH: (pygame.K_n,),
    Command.COPY: (pygame.K_c,),
    Command.TROPHIES: (pygame.K_t,),
}

_WHILE_TYPING = {
    Command.CONFIRM,
    Command.BACK,
    Command.UNDO,
    Command.CLEAR,
    Command.NEXT_CONTROL,
    Command.SPEECH,
    Command.LARGE_TEXT,
    *DIRECTIONS,
}
_NAMES = {Command.BACK: "Esc", Command.CONFIRM: "Enter"}
_MAC_NAMES = {
    Command.CONFIRM: "Return",
    Command.UNDO: "Delete",
    Command.CLEAR: "Fn-Delete",
    Command.HELP: "Fn-F1",
    Command.SPEECH: "Fn-F2",
    Command.LARGE_TEXT: "Fn-F3",
    Command.FULL_SCREEN: "Ctrl-Cmd-F",  # F11 shows the desktop there
    Command.QUIT: "Cmd-Q",
}
# By the key, and whether Ctrl is down as well.
_WITH_CMD = {(pygame.K_f, True): (Command.FULL_SCREEN,), (pygame.K_q, False): (Command.QUIT,)}


def on_a_mac() -> bool:
    return sys.platform == "darwin"


def key_name(command: Command) -> str:
    """What this keyboard calls the command's key."""
    names = _NAMES | _MAC_NAMES if on_a_mac() else _NAMES
    return names.get(command) or pygame.key.name(KEYS[command][0]).capitalize()


def commands_of(event: pygame.Event, typing: bool = False) -> tuple[Command, ...]:
    """All that a key press may mean. A combination that belongs to the desktop means nothing."""
    key, ctrl, cmd = _plain_key(event), event.mod & pygame.KMOD_CTRL, event.mod & pygame.KMOD_GUI
    if cmd and on_a_mac():
        return _WITH_CMD.get((key, bool(ctrl)), ())
    if ctrl or cmd or event.mod & pygame.KMOD_LALT:
        return ()
    if key == pygame.K_TAB and event.mod & pygame.KMOD_SHIFT:
        return (Command.PREVIOUS_CONTROL,)
    meant = (command for command, keys in KEYS.items() if key in keys)
    return tuple(command for command in meant if not typing or command in _WHILE_TYPING)


def is_mac_full_screen(event: pygame.Event) -> bool:
    """Whether the key press is Ctrl-Cmd-F, as against F11."""
    return bool(event.mod & pygame.KMOD_GUI) and Command.FULL_SCREEN in commands_of(event)


def _plain_key(event: pygame.Event) -> int:
    """Digits go by position, as AZERTY hides them behind Shift. So do letters in a non-Latin layout."""
    position, key = getattr(event, "scancode", 0), int(event.key)
    last = pygame.KSCAN_9 if event.mod & pygame.KMOD_SHIFT else pygame.KSCAN_5  # its plain 6 is the minus
    if pygame.KSCAN_1 <= position <= last:
        return pygame.K_1 + position - pygame.KSCAN_1
    if pygame.KSCAN_A <= position <= pygame.KSCAN_Z and not 0 < key < 128:
        return pygame.K_a + position - pygame.KSCAN_A
    return key
