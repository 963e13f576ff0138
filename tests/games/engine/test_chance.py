from collections import Counter
from itertools import permutations

import pytest

from games.engine.chance import Chance, new_seed, seed_from, seed_hash

SEED = bytes(range(32)).hex()

# From `openssl dgst -sha256 -mac HMAC -macopt hexkey:SEED` over the two 64-bit numbers.
MOVE_0_BLOCK_0 = "ff921230177d146ee8401eb82173128410002ba6f997e8e837e804407c8cdd38"
MOVE_0_BLOCK_1 = "1d302fae600b17c066894ec97346ac55f4204432e7c355718d48b7536faade43"
MOVE_7_BLOCK_0 = "db195ff5fc05ca31093b7c6409615d4e75ee0244421f393950c7b1e12cbe0920"


def words_of(digest):
    return [int(digest[start : start + 8], 16) for start in range(0, len(digest), 8)]


def chi_squared(counts):
    expected = sum(counts) / len(counts)
    return sum((count - expected) ** 2 / expected for count in counts)


@pytest.mark.parametrize(
    ("move", "digest"), [(0, MOVE_0_BLOCK_0 + MOVE_0_BLOCK_1), (7, MOVE_7_BLOCK_0)]
)
def test_the_numbers_are_the_words_of_hmac_sha256(move, digest):
    chance, words = Chance(SEED, move), words_of(digest)
    assert [chance.below(2**32) for _ in words] == words


def test_a_shuffle_is_fisher_yates_from_the_last_item_down():
    pile = list("abcdefgh")
    for last, word in zip(range(7, 0, -1), words_of(MOVE_0_BLOCK_0), strict=False):
        other = word % (last + 1)
        pile[last], pile[other] = pile[other], pile[last]
    assert Chance(SEED).shuffled("abcdefgh") == tuple(pile)


def test_words_that_would_favour_small_numbers_are_passed_over():
    bound, words = 2**31 + 1, words_of(MOVE_0_BLOCK_0 + MOVE_0_BLOCK_1)
    fair = [word for word in words if word < bound]
    chance = Chance(SEED)
    assert 0 < len(fair) < len(words)
    assert [chance.below(bound) for _ in fair] == fair


def test_every_order_of_a_shuffle_is_as_likely_as_the_others():
    orders = Counter(Chance(SEED, move).shuffled("abcd") for move in range(12_000))
    # With 23 degrees of freedom, a fair shuffle exceeds 49.7 once in a thousand seeds.
    assert chi_squared([orders[order] for order in permutations("abcd")]) < 49.7


def test_every_choice_is_as_likely_as_the_others():
    chance = Chance(SEED)
    picks = Counter(chance.choice("abcdefg") for _ in range(14_000))
    # With 6 degrees of freedom, a fair choice exceeds 22.5 once in a thousand seeds.
    assert chi_squared([picks[letter] for letter in "abcdefg"]) < 22.5


@pytest.mark.parametrize("pile", [(), ("a",)])
def test_a_pile_too_small_to_shuffle_stays_as_it_is(pile):
    assert Chance(SEED).shuffled(pile) == pile


@pytest.mark.parametrize("bound", [0, -1, 2**32 + 1])
def test_an_impossible_bound_is_refused(bound):
    with pytest.raises(ValueError, match="Cannot pick"):
        Chance(SEED).below(bound)


def test_new_seeds_have_256_bits_and_differ():
    assert len(bytes.fromhex(new_seed())) == 32
    assert new_seed() != new_seed()


def test_a_seed_from_a_label_is_its_sha256():
    assert seed_from("abc") == "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"


def test_a_seeds_hash_is_the_sha256_of_its_bytes():
    assert seed_hash(SEED) == "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd"
