from collections import Counter

from hoyuk_desktop.core.kit.chance import Rng


def test_the_generator_is_splitmix64():
    rng = Rng(0)
    assert [rng.next(), rng.next()] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_streams_differ_by_seed_and_by_name():
    seeds = [(1, "a"), (1, "b"), (2, "a"), (-1, "a"), (10**5000, "a")]
    assert len({Rng.stream(*seed).next() for seed in seeds}) == len(seeds)


def test_every_order_of_a_shuffle_is_as_likely():
    rng = Rng(7)
    counts = Counter(rng.shuffled("abc") for _ in range(6000))
    assert len(counts) == 6
    assert all(900 < count < 1100 for count in counts.values())
