"""A mark that changes what a symbol means is never dropped, which would prove two things to be one."""

from tests.notes.slips import HOLDS, PROSE, last_result, right, rows, wrong


@rows(
    r"$$z = \underset{Q}{\text{proj}}(y) = \underset{R}{\text{proj}}(y)$$",
    r"$$z = \underset{x}{\mathrm{Var}}(f) = \underset{y}{\mathrm{Var}}(f)$$",
    r"$$z = \underset{x \sim p}{\Pr}[f(x) > 0] = \underset{x \sim q}{\Pr}[f(x) > 0]$$",
    r"$$z = \overset{\circ}{A} + c = A + c$$",
    r"$$z = \overset{\sim}{x} + c = x + c$$",
    r"$$z = \overset{\wedge}{x} + c = x + c$$",
    r"$$z = \overset{1}{x} + c = \overset{2}{x} + c$$",
    r"$$z = \overset{(k)}{x} + c = \overset{(k+1)}{x} + c$$",
    r"$$z = \stackrel{\rightarrow}{x} + c = \stackrel{\leftarrow}{x} + c$$",
    r"$$z = \sum_i' x_i = \sum_i x_i$$",
    r"Let $X \overset{approx}{\sim} N(0,1)$. $$z = E[X^4] = 3$$",
    r"Let $X \overset{\cdot}{\sim} N(0,1)$. $$z = E[X^4] = 3$$",
    r"$$z = \|x\|' + c = \|x\| + c$$",
    r"$$z = \binom{n}{k}_q + c = \binom{n}{k} + c$$",
    r"$$z = \mathcal{N}_+(x; 0, 1) + c = \mathcal{N}(x; 0, 1) + c$$",
    r"$$z = \mathcal{N}_{[a,b]}(x; 0, 1) + c = \mathcal{N}(x; 0, 1) + c$$",
    r"$$z = |x|_+ + c = |x| + c$$",
    r"$$z = \overset{\frown}{x} + c = x + c$$",
    r"$$z = \overset{\rightharpoonup}{x} + c = x + c$$",
    r"$$z = \overset{\cdot\cdot}{x} + c = x + c$$",
    r"$$z = \overset{\vee}{x} + c = x + c$$",
    r"$$z = \overset{*}{x} + c = x + c$$",
    r"$$z = \overset{\sim}{\mathbf{x}} + c = \mathbf{x} + c$$",
    r"$$z = \overset{\sim}{x_i} + c = x_i + c$$",
    r"$$z = F(0^+) + c = F(0) + c$$",
    r"$$z = F(a+0) - F(a-0) + c = c$$",
    r"$$z = F(a-0) + c = F(a) + c$$",
    r"$$z = \sum^*_{i} x_i = \sum_{i} x_i$$",
    r"$$z = \overline{\operatorname{tr}}(A) + c = \operatorname{tr}(A) + c$$",
    r"$$z = \widetilde{\max}(a,b) + c = \max(a,b) + c$$",
)
def test_a_marked_symbol_is_not_the_plain_one(row):
    assert last_result(PROSE + row).verdict not in HOLDS


@rows(
    r"$$z = (\overset{\sim}{x} + c)^2 = \tilde{x}^2 ⟦+¦-⟧ 2 c \tilde{x} + c^2$$",
    r"$$z = (\overset{(k)}{x} + c)^2 = (x^{(k)})^2 ⟦+¦-⟧ 2 c x^{(k)} + c^2$$",
    r"$$z = 2 (\underset{Q}{\text{proj}}(y) + c) = 2 \text{proj}_Q(y) ⟦+¦-⟧ 2 c$$",
    r"$$z = |1 - y|_+ + c = \max(0, 1 ⟦-¦+⟧ y) + c$$",
    r"$$z = 2 (\overset{\text{new}}{x} + \underset{1 \times 1}{c}) = 2 x ⟦+¦-⟧ 2 c$$",
)
def test_it_is_the_same_however_it_is_set(row):
    assert right(PROSE + row).verdict in HOLDS
    assert wrong(PROSE + row).verdict not in HOLDS
