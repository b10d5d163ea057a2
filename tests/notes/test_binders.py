"""Sums over samples, pairs and values, and optimisers over several variables."""

import pytest

from tests.notes.test_following import last

LINKS = {
    "samples": r"$$\nabla_w \sum_{(x,y) \in D} (y - w^T x)^2 = -2 \sum_{(x,y) \in D} (y ⟦-‖+⟧ w^T x) x$$",
    "densities of samples": r"""$$\sum_{(x,y) \in D} \log (p(y|x) p(x))
        = \sum_{(x,y) \in D} \log p(y|x) ⟦+‖-⟧ \sum_{(x,y) \in D} \log p(x)$$""",
    "numbered samples": r"""$$\sum_{(x_i,y_i) \in D} (y_i - x_i)^2
        = \sum_{(x_i,y_i) \in D} (y_i^2 + x_i^2) - ⟦2‖⟧ \sum_{(x_i,y_i) \in D} x_i y_i$$""",
    "vectors in a set": r"$$\nabla_w \sum_{x \in D} (w^T x)^2 = ⟦2‖4⟧ \sum_{x \in D} (w^T x) x$$",
    "edges": r"""$$\sum_{(i,j) \in E} (f_i - f_j)^2
        = \sum_{(i,j) \in E} (f_i^2 + f_j^2) ⟦-‖+⟧ 2 \sum_{(i,j) \in E} f_i f_j$$""",
    "unequal pairs": r"$$\sum_{i=1}^n \sum_{j=1}^n x_i x_j = \sum_{i=1}^n x_i^2 ⟦+‖-⟧ \sum_{i \ne j} x_i x_j$$",
    "the other index": r"""$$\sum_{i=1}^n \sum_{j=1}^n x_i x_j
        = \sum_{i=1}^n x_i^2 ⟦+‖-⟧ \sum_{i=1}^n \sum_{i \ne j} x_i x_j$$""",
    "the arguments of one function": r"""$$\pi(a) = \frac{e^{Q(a)}}{\sum_b e^{Q(b)}}$$
        $$\sum_c \pi(c) (u + 2 v) = u ⟦+‖-⟧ 2 v$$""",
    "a first term": r"$$\sum_{k=t}^T \gamma^{k-t} r_k = r_t + \gamma \sum_{k=t+1}^T \gamma^{k-t⟦-1‖⟧} r_k$$",
    "a cut": r"$$G = \sum_{t=0}^T r_t = \sum_{t=0}^{k⟦-1‖⟧} r_t + \sum_{t=k}^T r_t$$",
    "a cut in a product": r"$$c = \prod_{t=1}^T a_t = \prod_{t=1}^k a_t \prod_{t=k⟦+1‖⟧}^T a_t$$",
    "a cut at an index": r"$$S = \sum_{i<k} x_i + ⟦x_k +‖⟧ \sum_{i>k} x_i = \sum_i x_i$$",
    "the tail of a series": r"$$S = \sum_{t=H}^\infty \gamma^t = \frac{\gamma^{H⟦‖+1⟧}}{1 - \gamma}$$",
    "a power of a variance": r"""$$L = (2 \pi \sigma^2)^{-n/2} e^{-x}
        = (2 \pi)^{-n/2} (\sigma^2)^{-n⟦/2‖⟧} e^{-x}$$""",
    "a set and the rest": r"$$T = \sum_{i \in S} x_i ⟦+‖-⟧ \sum_{i \notin S} x_i = \sum_i x_i$$",
    "a test of membership": r"$$T = \sum_{i \in C_k} x_i = ⟦‖-⟧\sum_i \mathbb{1}[i \in C_k] x_i$$",
    "an interval": r"$$c = P(a < X \le b) = P(X \le b) ⟦-‖+⟧ P(X \le a)$$",
    "factors of a joint": r"""$$\mathbb{E}_q [\log \frac{\prod_{t=1}^T p(x_{t-1}|x_t)}{\prod_{t=1}^T q(x_t|x_{t-1})}]
        = \mathbb{E}_q [\sum_{t=1}^T \log p(x_{t-1}|x_t) ⟦-‖+⟧ \sum_{t=1}^T \log q(x_t|x_{t-1})]$$""",
    "an entry of a transpose": r"""Let $X \in \mathbb{R}^{N \times N}$.
        $$\sum_{l=1}^N g_l X_{li} = \sum_{l=1}^N X^T_{⟦il‖li⟧} g_l$$""",
    "two groups": r"""Let $n_t = \sum_{i=1}^n W_i$ and $n_c = \sum_{i=1}^n (1 - W_i)$.
        $$\frac{n}{n} - \frac{n_t}{n} = \frac{⟦‖2⟧ n_c}{n}$$""",
}


@pytest.mark.parametrize("name", LINKS)
def test_it_holds(note, name):
    result = last(note, LINKS[name], r"\1")
    assert result.verdict in ("proved", "conditional"), result.detail


@pytest.mark.parametrize("name", LINKS)
def test_its_slip_is_refuted(note, name):
    result = last(note, LINKS[name], r"\2")
    assert result.verdict == "refuted", result.detail


@pytest.mark.parametrize(
    "text",
    [
        r"$$\arg\min_{w,b} \sum_n (y_n - w^T x_n - b)^2 = \arg\max_{w,b} -\frac12 \sum_n (y_n - w^T x_n - b)^2$$",
        r"$$\arg\max_{\mu, s} \prod_{i=1}^n p(x_i | \mu, s) = \arg\max_{\mu, s} \sum_{i=1}^n \log p(x_i | \mu, s)$$",
        r"$$\int p(x) \log q(x) dx = \mathbb{E}_{x \sim P} [\log q(x) + 0 \cdot p(x)]$$",
        r"$$\arg\min_{(w,b)} \sum_n (y_n - w x_n - b)^2 = \arg\min_{(w,b)} \frac12 \sum_n (y_n - w x_n - b)^2$$",
        r"$$\min_{t \le T} a_t \le \frac1T \sum_{t=1}^T a_t$$",
        r"$$\sum_{x \in D} x^2 + 1 \ge 1$$",
        r"The samples are independent. $$\log p(D | \theta) = \sum_{\mathbf{x} \in D} \log p(\mathbf{x} | \theta)$$",
        r"Let $e$ be the error. $$\frac{d}{dx} e^{2x} = 2 e^{2x}$$",
        r"Here $\|\cdot\|$ is the $\ell_2$ norm, and $x \in \mathbb{R}^n$. $$\|x\|^2 = x^T x$$",
        r"The convolution has $$2 * k + k * 3 = 5 k$$",
    ],
)
def test_what_is_true_beside_a_known_fault_holds(note, text):
    assert last(note, text, "").verdict in ("proved", "conditional")


def test_a_word_above_a_name_is_no_power(note):
    assert last(note, r"$$\bar Y^{obs} + \bar Y^{obs} = 2 \bar Y^{obs}$$", "").verdict == "proved"


def test_a_sum_from_one_variable_to_another_is_conditional_on_having_a_term(note):
    assert last(note, LINKS["a first term"], r"\1").verdict == "conditional"


def test_ranges_that_run_against_each_other_are_not_taken_to_be_empty(note):
    assert last(note, r"$$S = \sum_{t=a+1}^b x_t = \sum_{t=b+1}^a x_t$$", "").verdict == "refuted"


def test_the_weights_of_differences_may_be_symmetric(note):
    link = r"$$E = \sum_{i,j} w_{ij} (f_i - f_j)^2 = 2 \sum_{i,j} w_{ij} f_i^2 - ⟦2‖⟧ \sum_{i,j} w_{ij} f_i f_j$$"
    assert [last(note, link, way).verdict for way in (r"\1", r"\2")] == ["unknown", "refuted"]


@pytest.mark.parametrize("member", ["y_j", "y_j(u)"])
def test_a_sum_does_not_capture_the_other_index_of_a_formula(note, member):
    text = (
        rf"Let ${member} := \delta_{{ji}}$. $$z = \sum_{{i=1}}^n {member.replace('j', 'i')} a_i = \sum_{{i=1}}^n a_i$$"
    )
    assert last(note, text, "").verdict == "unknown"


def test_a_sign_that_ends_a_subscript_is_a_part_of_the_name(note):
    assert last(note, r"$$r_{0-} + r_{0-} = 2 r_{0-}$$", "").verdict == "proved"


def test_a_mean_within_a_mean_may_name_its_variable(note):
    assert last(note, r"$$E[X] = E_Y[E_X[X | Y]]$$", "").reason != "crash"


def test_a_row_is_multiplied_past_a_scalar_product(note):
    text = r"""Let $a, b \in \mathbb{R}^p$ and $M \in \mathbb{R}^{p \times p}$. Setting it to zero,
        $$a - \frac{b^T a}{S} M b = 0$$ $$b^T a b = M^{-1} a S$$"""
    assert last(note, text, "").verdict == "conditional"
