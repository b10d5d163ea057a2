"""The form of the logistic loss that does not overflow."""

from sympy import Abs, Max, exp, log

from symbolic_logit import Proof, citing

# Each link of a chain keeps a line of its own.
# fmt: off
proof = Proof(
    "The logistic loss without overflow",
    """In double precision, the exponential overflows for a logit above about 710, although the loss is then modest.
    Numerical code uses an equal form, in which no exponent is positive.""",
)

s = proof.real("s", meaning="a logit")
y = proof.real("y", meaning="a label, hard or soft")

proof.section("The two forms")
sigma = proof.define("sigma", s, 1 / (1 + exp(-s)), text="The sigmoid, the cross-entropy and its safe form.")
L = proof.define("L", (y, s), -y * log(sigma(s)) - (1 - y) * log(1 - sigma(s)))
safe = proof.define("S", (y, s), Max(s, 0) - y * s + log(1 + exp(-Abs(s))))

softplus = proof.lemma("The larger term comes out", log(1 + exp(s)))
softplus.case(s >= 0).equals(s + log(1 + exp(-s))).equals(Max(s, 0) + log(1 + exp(-Abs(s))))
softplus.case(s < 0).equals(Max(s, 0) + log(1 + exp(-Abs(s))))
softplus.equals(Max(s, 0) + log(1 + exp(-Abs(s))))

(
    proof.theorem("The forms are equal", L(y, s))
    .equals(log(1 + exp(s)) - y * s)
    .equals(Max(s, 0) + log(1 + exp(-Abs(s))) - y * s, by=citing(softplus))
    .equals(safe(y, s))
)

proof.section("Why it is safe")
proof.proposition("The exponential is small", exp(-Abs(s))).at_most(1)
proof.proposition("The logarithm has a safe argument", 1 + exp(-Abs(s))).greater_than(1)
