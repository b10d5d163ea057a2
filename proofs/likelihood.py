"""Maximum likelihood is minimum cross-entropy, whatever the model."""

from sympy import Product, Sum, log

from symbolic_logit import Proof, argmax, argmin, citing

# Each link of a chain keeps a line of its own.
# fmt: off
proof = Proof(
    "Likelihood and cross-entropy",
    """The cross-entropy does not come from the sigmoid. Any model that gives label 1 a probability strictly between
    0 and 1 leads to it, so the model f is left uninterpreted.""",
)

n = proof.size("n", meaning="the number of samples")
d = proof.size("d", meaning="the number of features")
m = proof.size("m", meaning="the number of parameters")
i = proof.index("i", n, meaning="a sample")
x = proof.vector("x", d, over=i, meaning="its features")
y = proof.one_of("y", 0, 1, over=i, meaning="its label")
theta = proof.vector("theta", m, meaning="the parameters")
u = proof.vector("u", d, meaning="any input")
f = proof.function("f", (u, theta), between=(0, 1), meaning="the model's probability of label 1")

proof.section("Any model")
model = f(x[i], theta)
chance = model ** y[i] * (1 - model) ** (1 - y[i])
log_chance = y[i] * log(model) + (1 - y[i]) * log(1 - model)
L = proof.define(
    "L", theta, Product(chance, (i, 1, n)), text="The likelihood of independent samples, and the mean cross-entropy."
)
H = proof.define("H", theta, -1 / n * Sum(log_chance, (i, 1, n)))

log_likelihood = (
    proof.lemma("The log-likelihood", log(L(theta)))
    .equals(Sum(log(chance), (i, 1, n)))
    .equals(Sum(log_chance, (i, 1, n)))
    .equals(-n * H(theta))
)
(
    proof.theorem("Maximum likelihood is minimum cross-entropy", argmax(L(theta), theta))
    .equals(argmax(log(L(theta)), theta))
    .equals(argmax(-n * H(theta), theta), by=citing(log_likelihood))
    .equals(argmin(H(theta), theta))
)

proof.section("A common slip")
p = proof.between("p", 0, 1, over=i, meaning="a prediction")
(
    proof.refutation(
        "Lost brackets",
        -log(Product(p[i] ** y[i] * (1 - p[i]) ** (1 - y[i]), (i, 1, n))),
        text="The minus sign must cover both terms of the loss.",
    )
    .equals(-Sum(y[i] * log(p[i]), (i, 1, n)) + Sum((1 - y[i]) * log(1 - p[i]), (i, 1, n)))
    .corrected(-Sum(y[i] * log(p[i]) + (1 - y[i]) * log(1 - p[i]), (i, 1, n)))
)
