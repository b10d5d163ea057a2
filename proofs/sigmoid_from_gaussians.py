"""Gaussian classes of equal variance give the sigmoid. So do Poisson classes."""

from sympy import Eq, Matrix, Rational, diff, exp, factorial, log, pi, sqrt

from symbolic_logit import Proof, citing, density

# Each link of a chain keeps a line of its own.
# fmt: off
proof = Proof(
    "The sigmoid from Gaussians",
    """If a feature is Gaussian within each of two classes, with one variance for both, the probability of a class is
    the sigmoid of a linear function of the feature. Gaussians are enough for that, but are not needed.""",
)

X = proof.random("X", meaning="the feature")
Y = proof.random("Y", 0, 1, meaning="the class")
x = proof.real("x", meaning="a value of the feature")
s = proof.real("s", meaning="a logit")

posterior = [density(Eq(Y, k), given=Eq(X, x)) for k in (0, 1)]
likelihood = [density(Eq(X, x), given=Eq(Y, k)) for k in (0, 1)]
joint = [density(Eq(X, x), Eq(Y, k)) for k in (0, 1)]
prior = [density(Eq(Y, k)) for k in (0, 1)]
both_possible = [joint[0] > 0, joint[1] > 0]

proof.section("Bayes' rule")
sigma = proof.define("sigma", s, 1 / (1 + exp(-s)))
(
    proof.lemma("Bayes' rule", posterior[1], assuming=both_possible)
    .equals(joint[1] / density(Eq(X, x)))
    .equals(likelihood[1] * prior[1] / (likelihood[1] * prior[1] + likelihood[0] * prior[0]))
)
odds = likelihood[1] * prior[1] / (likelihood[0] * prior[0])
(
    proof.lemma("The odds", posterior[1] / posterior[0], assuming=both_possible)
    .equals(joint[1] / joint[0])
    .equals(odds)
)
from_odds = (
    proof.lemma("From odds to probability", posterior[1], assuming=both_possible)
    .equals(1 / (1 + posterior[0] / posterior[1]))
    .equals(sigma(log(odds)))
)
(
    proof.refutation("The ratio upside down", posterior[0] / posterior[1], assuming=both_possible)
    .equals(odds)
    .corrected(likelihood[0] * prior[0] / (likelihood[1] * prior[1]))
)

proof.section("Equal variances")
mu = proof.real("mu", meaning="a mean")
mu0 = proof.real("mu_0", meaning="the mean of class 0")
mu1 = proof.real("mu_1", meaning="the mean of class 1")
v = proof.positive("v", meaning="a variance")
p0 = proof.positive("p_0", meaning="the prior of class 0")
p1 = proof.positive("p_1", meaning="the prior of class 1")

N = proof.define("N", (x, mu, v), 1 / sqrt(2 * pi * v) * exp(-((x - mu) ** 2) / (2 * v)), text="The Gaussian density.")
(
    proof.lemma("The squares cancel", log(N(x, mu1, v) / N(x, mu0, v)))
    .equals((x - mu0) ** 2 / (2 * v) - (x - mu1) ** 2 / (2 * v))
    .equals((mu1 - mu0) / v * x + (mu0**2 - mu1**2) / (2 * v))
)
(
    proof.refutation("The slope with the wrong sign", log(N(x, mu0, v) / N(x, mu1, v)))
    .equals((mu1 - mu0) / v * x + (mu1**2 - mu0**2) / (2 * v))
    .corrected((mu0 - mu1) / v * x + (mu1**2 - mu0**2) / (2 * v))
)

w = proof.define("w", (mu1 - mu0) / v, text="The slope and the intercept.")
b = proof.define("b", (mu0**2 - mu1**2) / (2 * v) + log(p1 / p0))
theta = proof.define("theta", Matrix([w, b]), text="A constant feature folds the intercept into the parameters.")
features = proof.define(r"\tilde{x}", Matrix([x, 1]))

gaussian_odds = N(x, mu1, v) * p1 / (N(x, mu0, v) * p0)
linear = (
    proof.lemma("The log-odds are linear", log(gaussian_odds))
    .equals(log(N(x, mu1, v) / N(x, mu0, v)) + log(p1 / p0))
    .equals(w * x + b)
    .equals(theta.T * features)
)
gaussians = [Eq(likelihood[0], N(x, mu0, v)), Eq(likelihood[1], N(x, mu1, v))]
priors = [Eq(prior[0], p0), Eq(prior[1], p1)]
(
    proof.theorem("Gaussians give the sigmoid", posterior[1], assuming=[*gaussians, *priors])
    .equals(sigma(log(gaussian_odds)), by=citing(from_odds))
    .equals(sigma(theta.T * features), by=citing(linear))
)

proof.section("Unequal variances", "The squares no longer cancel, and the log-odds bend.")
v0 = proof.positive("v_0", meaning="the variance of class 0")
v1 = proof.positive("v_1", meaning="the variance of class 1")
log_ratio = log(N(x, mu1, v1) / N(x, mu0, v0))
(
    proof.theorem("Unequal variances give a quadratic", log_ratio)
    .equals((x - mu0) ** 2 / (2 * v0) - (x - mu1) ** 2 / (2 * v1) + Rational(1, 2) * log(v0 / v1))
    .equals(
        (1 / (2 * v0) - 1 / (2 * v1)) * x**2
        + (mu1 / v1 - mu0 / v0) * x
        + mu0**2 / (2 * v0)
        - mu1**2 / (2 * v1)
        + Rational(1, 2) * log(v0 / v1)
    )
)
proof.proposition("Its curvature", diff(log_ratio, x, 2)).equals(1 / v0 - 1 / v1)

proof.section("Poisson features", "A count is far from Gaussian, and gives a sigmoid too.")
m = proof.integer("m", at_least=0, meaning="a count")
rate = proof.positive("lambda", meaning="a rate")
rate0 = proof.positive("lambda_0", meaning="the rate of class 0")
rate1 = proof.positive("lambda_1", meaning="the rate of class 1")

Q = proof.define("Q", (m, rate), rate**m * exp(-rate) / factorial(m), text="The Poisson probabilities.")
(
    proof.theorem(
        "Poisson features give the sigmoid",
        Q(m, rate1) * p1 / (Q(m, rate1) * p1 + Q(m, rate0) * p0),
        text="By Bayes' rule, the left side is the probability of class 1.",
    )
    .equals(sigma(log(Q(m, rate1) * p1 / (Q(m, rate0) * p0))))
    .equals(sigma(m * log(rate1 / rate0) + rate0 - rate1 + log(p1 / p0)))
)
