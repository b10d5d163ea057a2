"""A law that stands for its density, and the law that is named for a posterior."""

from symbolic_logit.notes.read import read_note
from tests.notes.slips import HOLDS, last_result, right, rows, wrong
from tests.support import results

BETA = r"p(\theta | y) \propto \theta^{a + y - 1} (1 - \theta)^{b + n - y - 1}"
GAMMA = r"p(\theta | y) \propto \theta^{a + y - 1} e^{-(b + n) \theta}"
SQUARE = r"$$p(\mu | x) \propto \exp(-\frac12 (a \mu^2 - 2 b \mu))$$"


@rows(
    r"$$p(x | m) = N(m, v)$$ So¶$$\log p(x | m) = -\frac12 \log(2 \pi v) ⟦-¦+⟧ \frac{(x - m)^2}{2 v}$$",
    r"$$p(t) = \mathrm{Beta}(a, b) = \frac{\Gamma(a + b)}{\Gamma(a) \Gamma(b)} t^{a - 1} (1 - t)^{b ⟦-¦+⟧ 1}$$",
    rf"$${BETA} \propto \mathrm{{Beta}}(a + y, b + n ⟦-¦+⟧ y)$$",
    rf"$${GAMMA} \sim \mathrm{{Gamma}}(a + y, b ⟦+¦-⟧ n)$$",
)
def test_a_law_is_its_density_in_a_chain_about_one(row):
    assert right(row).verdict in HOLDS
    assert wrong(row).verdict == "refuted"


@rows(
    rf"$${BETA}$$ So¶$$p(\theta | y) = \mathrm{{Beta}}(a + y, b + n ⟦-¦+⟧ y)$$",
    rf"$${BETA}$$ So¶$$\theta | y \sim \mathrm{{Beta}}(a + y, b + n ⟦-¦+⟧ y)$$",
    SQUARE + r" Thus¶$$\mu | x \sim N(⟦¦-⟧b / a, 1 / a)$$",
    rf"$${BETA}$$ So $\theta | y \sim \mathrm{{Beta}}(a + y, b + n - y)$, and¶"
    r"$$E[\theta | y] = \frac{a + y}{a + b ⟦+¦-⟧ n}$$",
)
def test_the_law_of_a_posterior(row):
    assert right(row).verdict in HOLDS
    assert wrong(row).verdict == "refuted"


def test_parameters_that_a_where_gives(tmp_path):
    path = tmp_path / "note.md"
    path.write_text(SQUARE + r" Thus $$\mu | x \sim N(\mu_n, v)$$ where $\mu_n = b / a$ and $v = 1 / a$.")
    assert results(read_note(path))[1].verdict in HOLDS


@rows(
    rf"$${GAMMA} \sim \mathrm{{Gamma}}(a + y, \frac{{1}}{{b + n}})$$",
    SQUARE + r" Thus¶$$\mu | x \sim N(\mu_n, \tau_n^2)$$",
    rf"$${BETA}$$ The prior was¶$$\theta | c \sim \mathrm{{Beta}}(a, b)$$",
    r"Let $\theta | y \sim \mathrm{Beta}(a + y, b)$. Its mean is¶$$E[\theta] = \frac{a + y}{a + y + b}$$",
    r"$$p(x) = N(0, 1)$$ $$p(y) = N(0, 1)$$ So¶$$p(x) = p(y)$$",
)
def test_what_is_neither_proved_nor_refuted(row):
    assert last_result(row).verdict in ("unknown", "assumed")
