"""Two classes from one exponential family give the sigmoid."""

from sympy import exp, log, oo

from symbolic_logit import Proof, citing

# Each link of a chain keeps a line of its own.
# fmt: off
proof = Proof(
    "Exponential families give the sigmoid",
    """Gaussian and Poisson classes are instances of one fact. When both classes come from one exponential family, the
    base measure cancels, and the log-odds are linear in the sufficient statistic.""",
)

d = proof.size("d", meaning="the number of features")
m = proof.size("m", meaning="the number of natural parameters")
x = proof.vector("x", d, meaning="the features")
T = proof.vector("T", m, meaning="their sufficient statistic, whatever it is")
eta = proof.vector("eta", m, meaning="natural parameters")
eta0 = proof.vector("eta_0", m, meaning="those of class 0")
eta1 = proof.vector("eta_1", m, meaning="those of class 1")
h = proof.function("h", x, between=(0, oo), meaning="the base measure")
A = proof.function("A", eta, meaning="the log-partition function")
p0 = proof.positive("p_0", meaning="the prior of class 0")
p1 = proof.positive("p_1", meaning="the prior of class 1")
s = proof.real("s", meaning="a logit")

proof.section("The model")
sigma = proof.define("sigma", s, 1 / (1 + exp(-s)))
f = proof.define("f", eta, h(x) * exp(eta.T * T - A(eta)), text="The density of the features in a class.")
theta = proof.define("theta", eta1 - eta0, text="The slope and the intercept.")
b = proof.define("b", A(eta0) - A(eta1) + log(p1 / p0))

proof.section("The posterior")
log_odds = log(f(eta1) * p1 / (f(eta0) * p0))
linear = (
    proof.lemma("The base measure cancels", log_odds)
    .equals(eta1.T * T - A(eta1) - (eta0.T * T - A(eta0)) + log(p1 / p0))
    .equals(theta.T * T + b)
)
(
    proof.theorem(
        "The posterior is a sigmoid",
        f(eta1) * p1 / (f(eta1) * p1 + f(eta0) * p0),
        text="By Bayes' rule, the left side is the probability of class 1.",
    )
    .equals(sigma(log_odds))
    .equals(sigma(theta.T * T + b), by=citing(linear))
)
