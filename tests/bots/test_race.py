from hoyuk_desktop.bots.race import Race


def test_an_obvious_plan_needs_no_trial():
    race = Race([0.0, 1.5, 0.2])
    race.eliminate(spent=0)
    assert race.running == [1]


def test_close_plans_run_until_the_time_is_gone():
    race = Race([0.0, 0.1])
    race.eliminate(spent=0.5)
    assert race.running == [1, 0]
    race.eliminate(spent=1)
    assert race.running == [1]


def test_steady_trials_overrule_a_first_impression():
    race = Race([0.3, 0.0])
    for luck in (2, -3, 1):
        race.record({0: luck, 1: luck + 0.2})
    assert race.running == [1, 0]


def test_erratic_trials_with_the_same_mean_do_not():
    race = Race([0.3, 0.0])
    for gap in (2.2, -1.8, 0.2):
        race.record({0: 0, 1: gap})
    assert race.running == [0, 1]


def test_a_plan_that_was_not_tried_drops_out():
    race = Race([0.0, 0.0, 9.0])
    race.record({0: 0.0, 1: 0.5})
    assert race.running == [1, 0]
