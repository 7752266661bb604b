from itertools import combinations

import pytest

from games.pick_a_part.layout import choose, enlarged, share_under, spots

BOARDS = [(800, 720), (790, 660), (374, 540), (640, 310), (1500, 980), (300, 1200), (1, 1)]
SLACK = 1e-6


def separate(pictures, *board):
    return spots(choose(pictures, False, *board, None), *board)


def mixed(pictures, *board):
    return spots(choose(pictures, True, *board, None), *board)


every_layout = pytest.mark.parametrize("arrange", [separate, mixed])


def tables():
    return [(pictures, *board) for pictures in range(3, 13) for board in BOARDS]


@every_layout
def test_every_card_lies_on_the_board_clear_of_the_others(arrange):
    for pictures, width, height in tables():
        large, small = arrange(pictures, width, height)
        assert (len(large), len(small)) == (pictures, 3 * pictures)
        for x, y, side in large + small:
            assert -SLACK <= x <= width - side + SLACK
            assert -SLACK <= y <= height - side + SLACK
        for one, other in combinations(large + small, 2):
            across = min(one.x + one.side, other.x + other.side) - max(one.x, other.x)
            down = min(one.y + one.side, other.y + other.side) - max(one.y, other.y)
            assert min(across, down) <= SLACK, (pictures, width, height)


@every_layout
def test_size_shows_from_the_back_and_places_run_by_rows_or_columns(arrange):
    for table in tables():
        large, small = arrange(*table)
        assert large[0].side >= 1.25 * small[0].side - SLACK
        for group in (large, small):
            assert len({spot.side for spot in group}) == 1
            assert group in (sorted(group), sorted(group, key=lambda spot: (spot.y, spot.x)))


@every_layout
def test_cards_fill_the_board_and_keep_their_places(arrange):
    for pictures, width, height in tables():
        large, small = layout = arrange(pictures, width, height)
        assert sum(spot.side**2 for spot in large + small) > 0.5 * width * height
        assert arrange(pictures, width, height) == layout


@pytest.mark.parametrize("is_mixed", [False, True])
def test_cards_keep_their_neighbours_when_a_tablet_turns(is_mixed):
    landscape, portrait = (798, 720), (788, 680)
    for pictures in range(3, 13):
        before = choose(pictures, is_mixed, *landscape, None)
        assert choose(pictures, is_mixed, *portrait, before).shape == before.shape


def test_separate_groups_do_not_mingle():
    for table in tables():
        large, small = separate(*table)
        assert any(
            max(spot[way] + spot.side for spot in large) < min(spot[way] for spot in small)
            for way in (0, 1)
        )


@pytest.mark.parametrize("is_mixed", [False, True])
@pytest.mark.parametrize("boards", [((374, 540), (640, 310)), ((640, 310), (374, 540))])
def test_cards_keep_their_neighbours_when_a_phone_turns_and_come_back(is_mixed, boards):
    for pictures in range(3, 13):
        first = choose(pictures, is_mixed, *boards[0], None)
        turned = choose(pictures, is_mixed, *boards[1], first)
        too_small = all(
            spots(first._replace(turned=way), *boards[1])[1][0].side < 44 for way in (False, True)
        )
        assert turned.shape == first.shape or (too_small and pictures > 8)
        assert choose(pictures, is_mixed, *boards[0], first) == first


@every_layout
def test_an_enlarged_card_stays_on_the_board_and_hides_no_other(arrange):
    for pictures, width, height in tables():
        large, small = arrange(pictures, width, height)
        for spot in large:
            x, y, side = shown = enlarged(spot, large, small, width, height)
            assert share_under(shown, spot) > 0.99
            assert all(share_under(shown, other) <= 0.3 for other in large if other != spot)
            assert side >= spot.side - SLACK
            assert -SLACK <= x <= width - side + SLACK
            assert -SLACK <= y <= height - side + SLACK
            for other in small:
                across = min(x + side, other.x + other.side) - max(x, other.x)
                down = min(y + side, other.y + other.side) - max(y, other.y)
                assert min(across, down) <= SLACK
