"""Betting. The last round's result stays on the felt until the player touches the bet or deals."""

from collections import Counter
from decimal import Decimal
from functools import partial

from game.formatting import write_chips
from game.records.settings import CoachStyle
from game.rules.moves import NO_HAND, largest_bet, why_not_bet
from game.scenes.shared import coaching
from game.scenes.shared.flying_chips import FlyingChips
from game.scenes.shared.next_bet import is_nearly_all_in
from game.scenes.shared.table_flow import TableFlow
from game.scenes.shared.table_scene import TableScene, sleeping_bet_controls
from game.scenes.shared.top_bar import point_to_the_coach
from game.ui import theme
from game.ui.art import chips as art
from game.ui.art import cloth, felt
from game.ui.art.chips import DENOMINATIONS, Chips, chips_for
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point
from game.ui.scene import Control, ControlState
from game.ui.table import rail
from game.ui.table.bet_circle import Edit
from game.ui.table.chips import OWN_CHIP, draw_plate, draw_stacks, own_stacks, stack_places
from game.ui.table.layout import CHIP_SIZE, CIRCLE, TableLayout, layout_for
from game.ui.table.playback import Moment
from game.ui.table.speech_bubble import Speech
from game.ui.theme import Align


class Betting(TableScene):
    why_no_move = NO_HAND

    def __init__(self, flow: TableFlow) -> None:
        super().__init__(flow)
        self.next_bet = flow.next_bet
        if not self.play:
            self.next_bet.put_back(self.session.table.view)
        self._flying = FlyingChips(self.context)
        self._dragged: tuple[float, Point] | None = None
        if flow.scene and self.next_bet.chips:
            self._flying.fly(
                self.next_bet.chips, self._layout.own_stacks, self._layout.circle, joins_bet=True
            )
        settings = self.session.settings
        self._suggest_test_me = (
            settings.coach
            and not self.play
            and settings.coach_style is CoachStyle.RING
            and not settings.test_me_suggested
            and self.session.table.ring_streak >= coaching.LONG_RUN
        )
        if self._suggest_test_me:
            self.context.change(test_me_suggested=True)

    @property
    def _layout(self) -> TableLayout:
        return layout_for(self.context.loop.canvas.box)

    def speech(self, moment: Moment) -> Speech | None:
        if self._suggest_test_me and self.session.settings.coach_style is CoachStyle.RING:
            return coaching.SUGGESTION
        return super().speech(moment) or coaching.greeting(self.session)

    def own_chips(self, moment: Moment) -> Decimal:
        return moment.after.bank - self.next_bet.amount

    def catch_up(self) -> None:
        self.next_bet.suit(self.session.table.view)  # the player may have changed table
        super().catch_up()

    # Controls

    def bet_controls(self, window: Box) -> list[Control]:
        view, acts_on = self.session.table.view, self.flow.round
        asleep = sleeping_bet_controls(window)
        (*chips, deal), edits = asleep[: -len(Edit)], asleep[-len(Edit) :]
        return [
            *(self._rack_chip(chip, value) for chip, value in zip(chips, DENOMINATIONS, strict=True)),
            rail.wake(deal, self._deal, why_not_bet(view, self.next_bet.amount), acts_on),
            *(self._own_stack(*own) for own in own_stacks(view.bank - self.next_bet.amount)),
            *(self._stack(stack[0], place) for stack, place in stack_places(self.next_bet.chips)),
            *(
                rail.wake(button, partial(self._edit, edit), self._why_not(edit), acts_on)
                for button, edit in zip(edits, Edit, strict=True)
            ),
        ]

    def _rack_chip(self, chip: Control, value: int) -> Control:
        why_not = self.next_bet.why_not_add(self.session.table.view, value)
        return rail.wake(
            chip,
            partial(self._add, value, chip.box.centre),
            why_not,
            self.flow.round,
            drag=partial(self._drag, value),
            drop=partial(self._drop_new_chip, value, chip.box.centre),
            right_press=partial(self._take_off, value) if self.next_bet.amount >= value else None,
        )

    def _own_stack(self, stack: Chips, place: Point) -> Control:
        """One of the player's own stacks, which bets as its chip in the rack does."""
        value, (x, y) = int(stack[0]), self._layout.own_stacks
        rise = (len(stack) - 1) * OWN_CHIP * art.THICKNESS
        top = x + place[0], y + place[1] - rise

        def look(canvas: Canvas, control: Control, state: ControlState) -> None:
            if state.hover:
                canvas.put(canvas.picture(art.halo, OWN_CHIP), top, state.hover)

        return Control(
            f"own {value}",
            Box(top[0] - OWN_CHIP / 2, top[1] - 0.42 * OWN_CHIP, OWN_CHIP, 0.92 * OWN_CHIP + rise),
            partial(self._add, value, top),
            look,
            why_not=self.next_bet.why_not_add(self.session.table.view, value),
            radius=OWN_CHIP / 2,
            tab_stop=False,
            sound=None,
            drag=partial(self._drag, value),
            drop=partial(self._drop_new_chip, value, top),
            acts_on=self.flow.round,
            name=f"Your stack of {value}s",
        )

    def _stack(self, value: float, place: Point) -> Control:
        """A stack in the circle. A click on it, or a drag out of the circle, takes one chip off."""
        x, y = self._layout.circle
        box = Box.around((x + place[0], y + place[1] - 8), CHIP_SIZE, CHIP_SIZE + 8)
        return Control(
            f"stack {value:g}",
            box,
            partial(self._take_off, value),
            radius=CHIP_SIZE / 2,
            sound=None,
            drag=partial(self._drag, value),
            drop=partial(self._drop_from_circle, value),
            acts_on=self.flow.round,
            name=f"Take a {value:g} off the bet",
        )

    def _why_not(self, edit: Edit) -> str | None:
        if edit is Edit.UNDO:
            return None if self.next_bet.can_undo else "Nothing to undo"
        if edit in (Edit.MAX, Edit.MORE):
            return (
                "Already the most" if self.next_bet.amount == largest_bet(self.session.table.view) else None
            )
        return None if self.next_bet.amount else "No bet yet"

    def on_wheel(self, notches: int, at: Point | None) -> None:
        edit = Edit.MORE if notches < 0 else Edit.LESS
        for _ in range(abs(notches) if at and self._in_circle(at) and not self.play else 0):
            if not self._why_not(edit):
                self._edit(edit)

    def _in_circle(self, at: Point) -> bool:
        return Box.around(self._layout.circle, 2 * CIRCLE + 40, 2 * CIRCLE + 40).holds(at)

    def _drag(self, value: float, to: Point) -> None:
        self._dragged = value, to

    def _drop_new_chip(self, value: int, home: Point, at: Point) -> None:
        """Anywhere on the felt will do. Dropped elsewhere, the chip goes home."""
        window = self._layout.window
        put_back = (
            Box.around(self._layout.own_stacks, 3 * OWN_CHIP, 3 * OWN_CHIP).holds(at) and home[0] > window.cx
        )
        if not put_back and window.holds(at) and cloth.BAR_HEIGHT < at[1] < window.h - felt.RAIL_HEIGHT:
            self._add(value, at)
        else:
            self._flying.fly((value,), at, home, joins_bet=False)

    def _drop_from_circle(self, value: float, at: Point) -> None:
        if not self._in_circle(at):
            self._take_off(value, at)

    # Changing the bet

    def _add(self, value: int, start: Point) -> None:
        self._change_to((*self.next_bet.chips, value), start)

    def _take_off(self, value: float, start: Point | None = None) -> None:
        self.context.sound.play("chip")
        self._change_to(self.next_bet.without(value), start)

    def _edit(self, edit: Edit) -> None:
        view = self.session.table.view
        if edit is Edit.UNDO:
            self._change_to(None)
        elif edit in (Edit.LESS, Edit.MORE):
            self._change_to(chips_for(self.next_bet.stepped(1 if edit is Edit.MORE else -1, view)))
        else:
            self._change_to(art.heap_for(largest_bet(view)) if edit is Edit.MAX else ())

    def _change_to(self, chips: Chips | None, dropped_at: Point | None = None) -> None:
        """Set the bet to `chips`, or undo if None. Changed chips fly to or from the rack."""
        self.playback.play(self.session.table.clear())
        before = Counter(self.next_bet.chips)
        self.next_bet.undo() if chips is None else self.next_bet.change(chips)
        after = Counter(self.next_bet.chips)
        added, removed = tuple((after - before).elements()), tuple((before - after).elements())
        if removed:
            self._flying.land_bet()
            start = dropped_at if dropped_at and not added else self._layout.circle
            self._flying.fly(removed, start, self._home(removed), joins_bet=False)
        if added:
            start = dropped_at if dropped_at and not removed else self._home(added)
            self._flying.fly(added, start, self._landing_place(added), joins_bet=True)

    def _home(self, chips: Chips) -> Point:
        return rail.chip_box(self._layout.window, max(chips)).centre

    def _landing_place(self, added: Chips) -> Point:
        (x, y), places = self._layout.circle, stack_places(self.next_bet.chips)
        if len(set(added)) > 1:
            return x, y
        stack, (across, down) = next(found for found in places if found[0][0] == added[0])
        return x + across, y + down - (len(stack) - len(added)) * CHIP_SIZE * art.THICKNESS

    def _deal(self) -> None:
        self.flow.round += 1
        self.start(self.session.table.deal(self.next_bet.amount))

    def step(self, seconds: float) -> None:
        super().step(seconds)
        self._flying.step()

    # The picture

    def draw_bet(self, canvas: Canvas, moment: Moment) -> None:
        layout, amount = layout_for(canvas.box), write_chips(self.next_bet.amount)
        draw_stacks(
            canvas, self.next_bet.chips, layout.circle, landed=self._flying.landed(self.next_bet.chips)
        )
        if not self.next_bet.chips:
            words = Box.around(layout.circle, 1.4 * CIRCLE, 52)
            hint = (
                "Running low. Choose a bet"
                if is_nearly_all_in(self.session.table.view)
                else "Click a chip to bet"
            )
            canvas.paragraph(hint, words, theme.LABEL, theme.FELT_INK, Align.CENTRE)
        draw_plate(canvas, layout, f"{'Next bet' if moment.after.hands else 'Bet'} {amount}")
        if not self.session.table.view.bet and not self.session.settings.coach:
            point_to_the_coach(canvas)

    def draw_over(self, canvas: Canvas) -> None:
        if self.play:
            super().draw_over(canvas)
            return
        held = next((control for control in self.controls(canvas.box) if control.id == self.held), None)
        if held and held.drag and self._dragged and not held.box.holds(self._dragged[1]):
            value, at = self._dragged
            canvas.glow(Box.around(at, 66, 66).moved(6, 18), theme.SHADOW_DEEP, 10, 33)
            canvas.put(canvas.picture(art.chip, value, 76), at)
        self._flying.draw(canvas)
