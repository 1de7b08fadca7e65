"""A past round played again on the table. It has its own playback and never touches the live game."""

import pygame

from game.context import Context
from game.formatting import counted, write_average
from game.records.rounds import Judged, Replay, Round
from game.screens.history import wording
from game.screens.history.replay_player import ReplayPlayer
from game.ui import page, theme
from game.ui.art.coach import Mood
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.scene import Control, Scene
from game.ui.table import rail, renderer
from game.ui.table.bank import bank_shown, draw_bank
from game.ui.table.coach_verdicts import verdict_speech
from game.ui.table.layout import layout_for
from game.ui.table.playback import Playback
from game.ui.table.rail import MOVE_NAMES, CoachPanel, Speech
from game.ui.theme import Align
from game.ui.widgets import Tone, button, pill

_PAUSE, _PAUSE_AT_A_MISTAKE = 1.4, 3.5
_MOVES_SHOWN = 3


class ReplayScreen(Scene):
    def __init__(self, context: Context, past: Round, moves: dict[int, Judged], replay: Replay) -> None:
        self.context = context
        self._past = past
        self._moves = [moves.get(step) for step in range(len(past.moves))]
        playback = Playback(replay.start, context.sound.play)
        playback.pace = context.pace
        pauses = [_PAUSE_AT_A_MISTAKE if move and move.cost else _PAUSE for move in self._moves]
        self.replayer = ReplayPlayer(replay, playback, pauses)
        self._coach = CoachPanel()

    def controls(self, window: Box) -> list[Control]:
        replayer = self.replayer
        restart, back, play, forward = rail.middle_box(window).columns(4, 14)
        label, press = ("Pause", replayer.pause) if replayer.playing else ("Play", replayer.play)
        at_start = "At the start" if replayer.at_start else None
        at_end = "At the end" if replayer.at_end else None
        return [
            page.back_link(self.context.stack.pop, "History"),
            button("restart", "Restart", restart, replayer.restart, keys=(pygame.K_r,)),
            button("step back", "Step back", back, replayer.back, keys=(pygame.K_LEFT,), why_not=at_start),
            button("play or pause", label, play, press, keys=(pygame.K_SPACE,), tone=Tone.CHERRY),
            button("step", "Step", forward, replayer.forward, keys=(pygame.K_RIGHT,), why_not=at_end),
        ]

    def step(self, seconds: float) -> None:
        if self.replayer.step(seconds):
            self.context.loop.redraw()

    def draw(self, canvas: Canvas) -> None:
        moment = self.replayer.playback.moment(self.context.loop.lag)
        renderer.draw_table(canvas, moment)
        self._draw_bar(canvas)
        renderer.draw_flights(canvas, moment)
        self._coach.draw(canvas, self._speech())
        self._draw_moves(canvas, rail.odds_box(canvas.box))
        for control in self.controls(canvas.box):
            rail.draw_under(canvas, control.box, control.why_not or "")

    def _draw_bar(self, canvas: Canvas) -> None:
        page.draw_bar(canvas)
        x, y = layout_for(canvas.box).bank
        pill(
            canvas,
            f"Replay of round {self._past.number:,}",
            (x / 2 + 50, y),
            theme.LABEL,
            theme.INK,
            theme.GOLD,
        )
        draw_bank(canvas, bank_shown(self.replayer.playback.moment()), "play chips at the time")
        canvas.text(
            wording.in_full(self._past.ended),
            (canvas.box.right - 26, y),
            theme.LABEL,
            theme.SOFT,
            Align.RIGHT,
        )

    def _speech(self) -> Speech:
        reached = self.replayer.reached
        if reached > len(self._moves):
            mistakes = self._past.mistakes
            title = counted(mistakes, "mistake") if mistakes else "No mistakes"
            text = wording.luck_and_skill(self._past).sentence + "."
            return Speech(title, text, Mood.CALM if mistakes else Mood.PLEASED)
        move = self._moves[reached - 1] if reached else None
        if move is None or move.verdict is None:
            return Speech(
                "Let’s see it again", "This is only a replay. Your game is waiting just as you left it."
            )
        return verdict_speech(move.spot, move.verdict)

    def _draw_moves(self, canvas: Canvas, box: Box) -> None:
        """The move in hand, between its neighbours."""
        canvas.panel(box)
        if not self._moves:
            canvas.text("There was no decision to make.", box.centre, theme.BODY, theme.MUTED, Align.CENTRE)
        now = self.replayer.reached - 1
        first = max(0, min(now - 1, len(self._moves) - _MOVES_SHOWN))
        for step, line in zip(range(first, len(self._moves)), box.inset(8).rows(_MOVES_SHOWN), strict=False):
            if step == now:
                canvas.panel(line, theme.RAISED, 10, theme.BRASS)
            self._draw_move(canvas, line.inset(12, 0), step, theme.IVORY if step <= now else theme.MUTED)

    def _draw_move(self, canvas: Canvas, line: Box, step: int, ink: str) -> None:
        move = self._moves[step]
        sign, colour = wording.MARKS[move.verdict if move else None]
        canvas.sign(sign, (line.x + 9, line.cy), 17, colour)
        cost = f"Cost {write_average(move.cost)}" if move and move.cost else ""
        taken = canvas.text(cost, (line.right, line.cy), theme.CAPTION, theme.LOSS, Align.RIGHT)
        done = wording.what_was_done(move) if move else MOVE_NAMES[self._past.moves[step]]
        canvas.text(done, (line.x + 28, line.cy), theme.BODY, ink, space=line.w - taken - 34)
