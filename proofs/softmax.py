"""K classes give the softmax: its Jacobian, the gradient of its loss, and the sigmoid at K = 2."""

from sympy import Eq, KroneckerDelta, Sum, diff, exp, log

from symbolic_logit import Proof

# Each link of a chain keeps a line of its own.
# fmt: off
proof = Proof(
    "The softmax",
    "Bayes' rule over any number of classes is a softmax. With two classes, it is the sigmoid of a difference.",
)

K = proof.size("K", meaning="the number of classes")
j, k, m = (proof.index(name, K, meaning="a class") for name in "jkm")
z = proof.real("z", over=k, meaning="its logit")
y = proof.real("y", over=k, meaning="its share of the target")
s = proof.real("s", meaning="a logit, or a shift")

proof.section("The function")
total = Sum(exp(z[m]), (m, 1, K))
p = proof.define("p", exp(z[k]) / total, over=k)
proof.proposition("It is positive", p[k]).greater_than(0)
proof.proposition("It sums to one", Sum(p[k], (k, 1, K))).equals(1)
proof.proposition("A shift changes nothing", exp(z[k] + s) / Sum(exp(z[m] + s), (m, 1, K))).equals(p[k])

proof.section("Where it comes from")
d = proof.size("d", meaning="the number of features")
x = proof.vector("x", d, meaning="the features")
mu = proof.vector("mu", d, over=k, meaning="the mean of a class")
Sigma = proof.matrix("Sigma", d, d, definite=True, meaning="the covariance of every class")
prior = proof.positive("q", over=k, meaning="the prior of a class")

g = proof.define(
    "g",
    exp(-(x - mu[k]).T * Sigma.inv() * (x - mu[k]) / 2),
    over=k,
    text="The Gaussian density of a class, without the constant that all share, and a score that is linear in x.",
)
a = proof.define("a", mu[k].T * Sigma.inv() * x - mu[k].T * Sigma.inv() * mu[k] / 2 + log(prior[k]), over=k)
proof.lemma("One factor is common to all classes", g[k] * prior[k]).equals(exp(-x.T * Sigma.inv() * x / 2) * exp(a[k]))
(
    proof.theorem(
        "Gaussian classes give the softmax",
        g[k] * prior[k] / Sum(g[m] * prior[m], (m, 1, K)),
        text="By Bayes' rule, the left side is the probability of class k.",
    ).equals(exp(a[k]) / Sum(exp(a[m]), (m, 1, K)))
)

proof.section("Derivatives")
(
    proof.theorem("The Jacobian", diff(p[k], z[j]))
    .equals(KroneckerDelta(j, k) * exp(z[k]) / total - exp(z[k]) * exp(z[j]) / total**2)
    .equals(p[k] * (KroneckerDelta(j, k) - p[j]))
)
L = proof.define("L", -Sum(y[k] * log(p[k]), (k, 1, K)), text="The cross-entropy.")
(
    proof.theorem("The gradient of the cross-entropy", diff(L, z[j]), assuming=Eq(Sum(y[k], (k, 1, K)), 1))
    .equals(-Sum(y[k] * (KroneckerDelta(j, k) - p[j]), (k, 1, K)))
    .equals(p[j] * Sum(y[k], (k, 1, K)) - y[j])
    .equals(p[j] - y[j])
)

proof.section("Two classes")
sigma = proof.define("sigma", s, 1 / (1 + exp(-s)))
(
    proof.theorem("Two classes give the sigmoid", p[1], assuming=Eq(K, 2))
    .equals(exp(z[1]) / (exp(z[1]) + exp(z[2])))
    .equals(1 / (1 + exp(-(z[1] - z[2]))))
    .equals(sigma(z[1] - z[2]))
)
