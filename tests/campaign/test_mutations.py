"""Whatever is done to a link, a file or a save, it gives a clear error or a fight that can be played."""

from tests.campaign.mutations import run, try_link, try_save


def test_mutated_links_and_files():
    outcomes = run(try_link, range(1000))
    assert min(outcomes["refused"], outcomes["played"]) > 200


def test_mutated_saves_and_backups():
    outcomes = run(try_save, range(200))
    assert min(outcomes["mended"], outcomes["played"]) > 50
