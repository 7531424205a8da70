from warcli.game.randomness import Randomness


def test_seed_0_gives_the_published_words():
    random = Randomness(0)
    assert [random.word(), random.word()] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_seed_42_gives_the_published_draws_and_coins():
    random = Randomness(42)
    assert [random.below(52) for _ in range(5)] == [38, 8, 14, 17, 1]
    assert [random.coin() for _ in range(8)] == [0, 1, 1, 0, 0, 0, 0, 0]


def test_coins_use_a_whole_word_before_drawing_another():
    coins, words = Randomness(7), Randomness(7)
    for _ in range(2):
        assert sum(coins.coin() << bit for bit in range(64)) == words.word()
