"""A notice covers no button wherever there is a rail."""

import pygame
import pytest


@pytest.mark.parametrize(
    "way_there",
    [
        (),
        ("Practice", "Test", "Short: the Exam"),
        ("Practice", "Drill"),
        ("Arcade", "Rush"),
        ("Progress", "History", "Replay"),
    ],
    ids=["table", "exam", "drill", "rush", "replay"],
)
def test_a_notice_covers_no_button(sit, way_there):
    player = sit("Ts 9d Th 8c")
    player.deal(25)
    player.play("S")
    for name in way_there:
        player.click(name)
        player.wait(0.7)
    space = player.scene.notice_space(player.loop.canvas.box)
    two_lines = pygame.FRect(space.x, space.bottom - 70, space.w, 70)
    assert any(control.id.startswith("move") for control in player.controls.values())
    assert [name for name, control in player.controls.items() if two_lines.colliderect(control.box)] == []
