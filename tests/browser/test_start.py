from tests.support.browser import call


def test_the_engine_answers_from_an_empty_store(page):
    assert call(page, "books.records", book="library") == {}
