"""The gradient and the Hessian of the logistic loss in both label systems, and its convexity."""

from sympy import Sum, diff, exp, log

from symbolic_logit import Proof

# Each link of a chain keeps a line of its own.
# fmt: off
proof = Proof(
    "The gradient and Hessian of the logistic loss",
    "Both label systems give the same Hessian. It is positive semidefinite everywhere, so the loss is convex.",
)

n = proof.size("n", meaning="the number of samples")
d = proof.size("d", meaning="the number of features")
i = proof.index("i", n, meaning="a sample")
x = proof.vector("x", d, over=i, meaning="its features")
y = proof.one_of("y", 0, 1, over=i, meaning="its label in the first system")
t = proof.one_of("y'", -1, 1, over=i, meaning="its label in the second system")
theta = proof.vector("theta", d, meaning="the parameters")
v = proof.vector("v", d, meaning="a direction")
s = proof.real("s", meaning="a logit")

proof.section("The sigmoid")
sigma = proof.define("sigma", s, 1 / (1 + exp(-s)))
(
    proof.lemma("Its derivative", diff(sigma(s), s))
    .equals(exp(-s) / (1 + exp(-s)) ** 2)
    .equals(sigma(s) * (1 - sigma(s)))
)
proof.lemma("Its antiderivative", diff(log(1 + exp(s)), s)).equals(sigma(s))

logit = theta.T * x[i]
p = proof.define("p", sigma(logit), over=i, text="The predictions, and a weighted second moment of the features.")
H = proof.define("H", 1 / n * Sum(p[i] * (1 - p[i]) * x[i] * x[i].T, (i, 1, n)))

proof.section("Labels 0 and 1")
J1 = proof.define("J_1", theta, 1 / n * Sum(log(1 + exp(logit)) - y[i] * logit, (i, 1, n)))
(
    proof.theorem("The first gradient", diff(J1(theta), theta))
    .equals(1 / n * Sum(exp(logit) / (1 + exp(logit)) * x[i] - y[i] * x[i], (i, 1, n)))
    .equals(1 / n * Sum((p[i] - y[i]) * x[i], (i, 1, n)))
)
proof.theorem("The first Hessian", diff(J1(theta), theta, 2)).equals(H)

proof.section("Labels −1 and +1")
margin = t[i] * logit
J2 = proof.define("J_2", theta, 1 / n * Sum(log(1 + exp(-margin)), (i, 1, n)))
(
    proof.theorem("The second gradient", diff(J2(theta), theta))
    .equals(-1 / n * Sum(sigma(-margin) * t[i] * x[i], (i, 1, n)))
    .equals(1 / n * Sum((p[i] - (t[i] + 1) / 2) * x[i], (i, 1, n)))
)
(
    proof.theorem("The second Hessian", diff(J2(theta), theta, 2))
    .equals(1 / n * Sum(sigma(margin) * sigma(-margin) * x[i] * x[i].T, (i, 1, n)))
    .equals(H)
)

proof.section(
    "Convexity",
    "Both losses have the Hessian H. A function whose curvature is nowhere negative, in any direction, is convex.",
)
(
    proof.theorem("The loss is convex", v.T * H * v)
    .equals(1 / n * Sum(p[i] * (1 - p[i]) * (v.T * x[i]) ** 2, (i, 1, n)))
    .at_least(0)
)
