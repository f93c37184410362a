from hoyuk_desktop.core.display.memo import each_per_view


def test_a_part_is_built_once_for_each_view():
    built = []

    @each_per_view
    def repeated(view, times):
        built.append(times)
        yield from view * times

    view = [1]
    assert [repeated(view, 2), repeated(view, 1), repeated(view, 2)] == [(1, 1), (1,), (1, 1)]
    assert built == [2, 1]
    assert repeated([7], 2) == (7, 7)
