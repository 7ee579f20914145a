"""The installed game, on what the earlier releases saved."""

from pathlib import Path

import pytest
from player import Player
from upgrade import RELEASES, Upgrade


@pytest.mark.parametrize("release", RELEASES)
def test_a_logic_puzzle_is_won_with_sound_and_nothing_is_lost(player: Player, tmp_path: Path, release: str) -> None:
    upgrade = Upgrade(release, player.data / "fliptile", tmp_path / "config/fliptile", tmp_path)
    player.start(str(upgrade.puzzle), SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(upgrade.sound))
    upgrade.wait_for_puzzle()
    upgrade.win_and_check()
