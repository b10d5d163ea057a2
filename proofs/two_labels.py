"""Logistic regression has one loss, whether its labels are 0 and 1 or −1 and +1."""

from sympy import Eq, Sum, exp, log

from symbolic_logit import Proof, argmin, cases, citing, termwise

# Each link of a chain keeps a line of its own.
# fmt: off
proof = Proof(
    "Two label systems, one logistic loss",
    """Textbooks write the two classes either as 0 and 1 or as −1 and +1, and reach losses that look unlike.
    They are the same function, sample by sample, so training cannot tell them apart.""",
)

s = proof.real("s", meaning="a logit")
y = proof.one_of("y", 0, 1, meaning="a label of the first system")
t = proof.one_of("y'", -1, 1, meaning="a label of the second system")

proof.section("The sigmoid")
sigma = proof.define("sigma", s, 1 / (1 + exp(-s)))
(
    proof.proposition("Symmetry", 1 - sigma(s))
    .equals(exp(-s) / (1 + exp(-s)))
    .equals(1 / (1 + exp(s)))
    .equals(sigma(-s))
)

proof.section("Labels 0 and 1")
P1 = proof.define("P_1", (y, s), sigma(s) ** y * (1 - sigma(s)) ** (1 - y), text="The Bernoulli form, and its loss.")
L1 = proof.define("L_1", (y, s), -log(P1(y, s)))
proof.proposition("The probability of label 1", P1(1, s)).equals(sigma(s))
proof.proposition("The probability of label 0", P1(0, s)).equals(1 - sigma(s))
(
    proof.proposition("The first loss", L1(y, s))
    .equals(-(y * log(sigma(s)) + (1 - y) * log(1 - sigma(s))))
    .equals(y * log(1 + exp(-s)) + (1 - y) * log(1 + exp(s)))
    .equals(log(1 + exp(s)) - y * s)
)

proof.section("Labels −1 and +1")
P2 = proof.define("P_2", (t, s), sigma(t * s), text="By symmetry, the label can act as a sign.")
L2 = proof.define("L_2", (t, s), -log(P2(t, s)))
proof.proposition("The probability of label +1", P2(1, s)).equals(sigma(s))
proof.proposition("The probability of label −1", P2(-1, s)).equals(1 - sigma(s))
(
    proof.proposition("The second loss", L2(t, s))
    .equals(-log(1 / (1 + exp(-t * s))))
    .equals(log(1 + exp(-t * s)))
)

proof.section(
    "From one system to the other",
    "Each of two maps takes one set of labels into the other, and each undoes the other. So they are bijections.",
)
to_sign = proof.define("phi", y, 2 * y - 1)
to_bit = proof.define("psi", t, (t + 1) / 2)
proof.proposition("To signs", to_sign(y)).is_one_of(-1, 1, by=cases(y))
proof.proposition("To bits", to_bit(t)).is_one_of(0, 1, by=cases(t))
proof.proposition("There and back", to_bit(to_sign(y))).equals(y)
proof.proposition("Back and there", to_sign(to_bit(t))).equals(t)

proof.section("One sample")
lemma = proof.lemma("Lemma 1: The losses agree", L1(y, s))
(
    lemma.case(Eq(y, 1))
    .equals(log(1 + exp(s)) - s)
    .equals(log(1 + exp(-s)))
    .equals(L2(1, s))
    .equals(L2(to_sign(y), s))
)
(
    lemma.case(Eq(y, 0))
    .equals(log(1 + exp(s)))
    .equals(L2(-1, s))
    .equals(L2(to_sign(y), s))
)
lemma.equals(L2(to_sign(y), s), by=cases(y))

q = proof.between("q", 0, 1, meaning="a soft label")
(
    proof.refutation("Soft labels", L1(q, s), text="Lemma 1 needs hard labels. A soft label mixes the two losses.")
    .equals(L2(to_sign(q), s))
    .corrected(q * L2(1, s) + (1 - q) * L2(-1, s))
)

proof.section("A whole data set")
n = proof.size("n", meaning="the number of samples")
d = proof.size("d", meaning="the number of features")
i = proof.index("i", n, meaning="a sample")
x = proof.vector("x", d, over=i, meaning="its features")
ys = proof.one_of("y", 0, 1, over=i, meaning="its label")
theta = proof.vector("theta", d, meaning="the parameters")

ts = proof.define("y'", to_sign(ys[i]), over=i, text="The same labels in the second system, and the two mean losses.")
J1 = proof.define("J_1", theta, 1 / n * Sum(L1(ys[i], theta.T * x[i]), (i, 1, n)))
J2 = proof.define("J_2", theta, 1 / n * Sum(L2(ts[i], theta.T * x[i]), (i, 1, n)))

theorem = (
    proof.theorem("Theorem 1: The objectives agree", J1(theta))
    .equals(1 / n * Sum(L1(ys[i], theta.T * x[i]), (i, 1, n)))
    .equals(1 / n * Sum(L2(ts[i], theta.T * x[i]), (i, 1, n)), by=termwise(lemma))
    .equals(J2(theta))
)
(
    proof.theorem("Theorem 2: The minimisers agree", argmin(J1(theta), theta))
    .equals(argmin(J2(theta), theta), by=citing(theorem))
)
