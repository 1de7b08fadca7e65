"""Presses at an exact rhythm, and a note of what they made the table do."""

import pygame

from game.records.live_table import LiveTable

_HELD = 0.04  # seconds between a click's press and its release


def press_each(player, targets, gap):
    """Keys, points in layout units and named controls, each `gap` seconds after the one before."""
    for target in targets:
        due = player.loop.now + gap
        if isinstance(target, int):
            player.frame(pygame.Event(pygame.KEYDOWN, key=target, mod=0), elapsed=_HELD)
        else:
            down, up = (player.mouse(kind, target) for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP))
            player.frame(down, elapsed=_HELD)
            player.frame(up, elapsed=0)
        while (left := due - player.loop.now) > 1e-9:
            player.frame(elapsed=left)


def note_moves(monkeypatch):
    """A list that gains "deal" for each deal, and a letter for each move."""
    made, act, deal = [], LiveTable.act, LiveTable.deal

    def noted_act(table, action, *rest):
        made.append(action.value)
        return act(table, action, *rest)

    def noted_deal(table, *bets):
        made.append("deal")
        return deal(table, *bets)

    monkeypatch.setattr(LiveTable, "act", noted_act)
    monkeypatch.setattr(LiveTable, "deal", noted_deal)
    return made
