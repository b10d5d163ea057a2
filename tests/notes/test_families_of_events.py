"""The union and the intersection of n events, and bounds on the greatest of n variables."""

from tests.notes.slips import HOLDS, PROSE, right, rows, wrong


@rows(
    r"$$P\left(\bigcap_{i=1}^n A_i\right) = 1 ⟦-¦+⟧ P\left(\bigcup_{i=1}^n \overline{A_i}\right)$$",
    r"$$P\left(\bigcup_{i=1}^n A_i\right) ⟦\le¦\ge⟧ \sum_{i=1}^n P(A_i)$$",
    r"$$P(A_1 \cup \dots \cup A_n) ⟦\le¦\ge⟧ P(A_1) + \dots + P(A_n)$$",
    r"$$P(\max_{1 \le i \le n} X_i > t) ⟦\le¦\ge⟧ \sum_{i=1}^n P(X_i > t)$$",
    r"$$P(\max(X_1,\dots,X_n) \le y) = P(X_1 ⟦\le¦\ge⟧ y, \dots, X_n ⟦\le¦\ge⟧ y)$$",
    r"Let $X_1, \dots, X_n$ be independent. $$P(X_1 \le y, \dots, X_n \le y) = \prod_{i=1}^n P(X_i ⟦\le¦>⟧ y)$$",
    r"Let $X_1, \dots, X_n$ be independent. $$P(\min_{1\le i\le n} X_i > y) = \prod_{i=1}^n P(X_i ⟦>¦\le⟧ y)$$",
    r"$$P(\min_{1\le i\le n} X_i \le y) = 1 ⟦-¦+⟧ P(X_1 > y, \dots, X_n > y)$$",
    r"$$\prod_{i=1}^n 1[x_i \le \theta] = 1[⟦\max¦\min⟧_{1 \le i \le n} x_i \le \theta]$$",
    r"$$P\left(\bigcup_{h \in H} A_h\right) ⟦\le¦\ge⟧ \sum_{h \in H} P(A_h)$$",
    r"$$P\left(\bigcup_{i} A_i\right) ⟦\le¦\ge⟧ \sum_{i} P(A_i)$$",
)
def test_a_slip_is_refuted(row):
    assert right(PROSE + row).verdict in HOLDS
    assert wrong(PROSE + row).verdict == "refuted"


@rows(
    r"$$P\left(\bigcap_{i=1}^n A_i\right) \ge 1 - \sum_{i=1}^n P(A_i⟦^c¦⟧)$$",
    r"$$P(\max_{1 \le i \le n} |X_i| > t) = P(\bigcup_{i=1}^n \{|X_i| ⟦>¦<⟧ t\})$$",
    r"By independence, $$z = P(X_1 \le x, \dots, X_n \le x) = \prod_{i=1}^n P(X_i ⟦\le¦>⟧ x)$$",
)
def test_a_false_neighbour_is_not_proved(row):
    assert right(PROSE + row).verdict in HOLDS
    assert wrong(PROSE + row).verdict not in HOLDS


@rows(
    r"$$P\left(\bigcup_{i=1}^n A_i\right) = \sum_{i=1}^n P(A_i)$$",
    r"$$P\left(\bigcap_{i=1}^n A_i\right) = \prod_{i=1}^n P(A_i)$$",
    r"$$P(X \le Y) = \mathbb{E}[1[X \le Y]] = P(X \le Y \mid Y)$$",
    r"Let $X, Z$ be independent. $$P(X \le Y, Z \le Y) = P(X \le Y) P(Z \le Y)$$",
    r"Let $X_1, X_2$ be independent. $$P(X_1 \le Y, X_2 \le Y) = P(X_1 \le Y) P(X_2 \le Y)$$",
    r"$$z = P(X_1 \le x, \dots, X_n \le x) = \prod_{i=1}^n P(X_i \le x)$$",
)
def test_what_holds_only_for_some_events_is_not_proved(row):
    assert right(PROSE + row).verdict not in HOLDS
