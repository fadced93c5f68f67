from cuda_errors.resolve.models import gram_table, grams


def test_training_and_reading_cut_a_text_into_the_same_grams():
    texts = ["see https://a.example/x?y=1 for 2.4.0!", "", "解决了 ^ naïve_name", "one"]
    table = gram_table(texts).drop_nulls()
    assert [table.filter(row=row)["gram"].to_list() for row in range(len(texts))] == list(map(grams, texts))
