"""The commands of common packages, each as its parameters and a body in plainer LaTeX.

A row is the names, the parameters as `\\NewDocumentCommand` has them, and the body. Two spaces set them apart.
"""

import re
from functools import cache

from symbolic_logit.latex.macros.parameters import from_letters
from symbolic_logit.latex.macros.stream import tokens_of
from symbolic_logit.latex.macros.table import Macro

# A web page keeps its macros in a theme, where they cannot be seen. These have one usual meaning, or are LaTeX's own.
_USUAL = r"""
R RR reals Reals  -  \mathbb{R}
Z ZZ  -  \mathbb{Z}
NN  -  \mathbb{N}
PP  -  \mathbb{P}
E EE  g  \mathbb{E}\@bracketed{#1}
Var var  g  \mathrm{Var}\@bracketed{#1}
@bracketed  m  \IfValueT{#1}{\ifblank{#1}{}{[#1]}}
Cov cov  -  \mathrm{Cov}
KL  -  \mathrm{KL}
T  -  \top
Alpha  -  A
Epsilon  -  E
Zeta  -  Z
Eta  -  H
Iota  -  I
Kappa  -  K
Mu  -  M
Nu  -  N
Omicron  -  O
Rho  -  P
Tau  -  T
Chi  -  X
dd  -  \mathrm{d}
softmax  -  \mathrm{softmax}
sigmoid  -  \mathrm{sigmoid}
norm  s m  \lVert#2\rVert
abs  s m  \lvert#2\rvert
dv  s o m g  \@derivative{d}{#2}{#3}{#4}
pdv  s o m g g  \IfValueTF{#5}{\frac{\partial^2#3}{\partial#4\partial#5}}{\@derivative{\partial}{#2}{#3}{#4}}
@derivative  m m m m  \IfValueTF{#4}{\frac{#1\@order{#2}#3}{#1#4\@order{#2}}}{\frac{#1\@order{#2}}{#1#3\@order{#2}}}
@order  m  \IfValueT{#1}{^{#1}}
ensuremath @firstofone detokenize  m  #1
mathchoice  m m m m  #1
mathpalette  m m  #1\displaystyle{#2}
texorpdfstring @firstoftwo  m m  #1
@secondoftwo TextOrMath  m m  #2
@gobble  m  \@empty
@gobbletwo  m m  \@empty
@nameuse csuse  m  \csname#1\endcsname
@namedef csdef  m  \expandafter\def\csname#1\endcsname
csgdef  m  \expandafter\gdef\csname#1\endcsname
csedef  m  \expandafter\edef\csname#1\endcsname
csxdef  m  \expandafter\xdef\csname#1\endcsname
cslet  m  \expandafter\let\csname#1\endcsname
csletcs  m m  \expandafter\let\csname#1\expandafter\endcsname\csname#2\endcsname
genfrac  m m m m m m  \ifblank{#3}{#1\frac{#5}{#6}#2}{\atop}
degree textdegree  -  ^\circ
SI  o m m  #2\,\mathrm{unit#3}
si  o m  \mathrm{unit#2}
num  o m  #2
docsvlist  -  \forcsvlist{\do}
newboolean provideboolean newbool providebool newtoggle providetoggle  m  \setboolean{#1}{false}
setboolean setbool settoggle  m m  \expandafter\let\csname if#1\expandafter\endcsname\csname if#2\endcsname
booltrue toggletrue  m  \setboolean{#1}{true}
boolfalse togglefalse  m  \setboolean{#1}{false}
empty @empty  -  -
splitfrac splitdfrac  m m  #1#2
adjustlimits  -  -
smashoperator  o m  #2
"""

_PHYSICS = r"""
quantity qty  t\big t\Big t\bigg t\Bigg  \@quantity
@quantity  -  \@ifnextchar\bgroup{\Bqty}{}
pqty  s m  (#2)
bqty  s m  [#2]
Bqty  s m  \{#2\}
vqty  s m  \lvert#2\rvert
absolutevalue abs  t\big t\Big t\bigg t\Bigg s m  \lvert#6\rvert
norm  t\big t\Big t\bigg t\Bigg s m  \lVert#6\rVert
order  t\big t\Big t\bigg t\Bigg s m  \mathcal{O}(#6)
evaluated eval  s g  \IfValueTF{#2}{\left.#2\right|}{\@ifnextchar({\@evaluated(}{\@evaluated[}}
@evaluated  m m u{|}  \left.#3\right|
vectorbold vb  s m  \mathbf{#2}
vectorarrow va  s m  \vec{#2}
vectorunit vu  s m  \hat{\mathbf{#2}}
dotproduct vdot  -  \cdot
gradient grad  -  \nabla
differential dd  o g  \,\mathrm{d}\@order{#1}\IfValueT{#2}{#2}
derivative  -  \dv
partialderivative pderivative  -  \pdv
flatfrac  m m  (#1)/(#2)
expectationvalue expval ev  s m  \langle#2\rangle
innerproduct braket ip  s m g  \langle#2,\IfValueTF{#3}{#3}{#2}\rangle
matrixquantity  -  \mqty
mqty  s g d() d[] d||  \@matrix{matrix}{#2}\@matrix{pmatrix}{#3}\@matrix{bmatrix}{#4}\@matrix{vmatrix}{#5}
@matrix  m m  \IfValueT{#2}{\begin{#1}#2\end{#1}}
pmqty spmqty  m  \@matrix{pmatrix}{#1}
bmqty sbmqty  m  \@matrix{bmatrix}{#1}
vmqty mdet  m  \@matrix{vmatrix}{#1}
qqtext qq  s m  \quad\text{#2}\quad
qcomma qc  -  ,\quad
@power  m r[] d()  \IfValueTF{#3}{\operatorname{#1}^{#2}(#3)}{\operatorname{#1}[#2]}
"""
_PHYSICS += "".join(
    rf"q{word}  s  \quad\text{{{word}}}\quad" + "\n"
    for word in re.findall(r"\w+", "if then else otherwise unless given using assume since let for and or as in all")
)
_PHYSICS += "".join(
    rf"{word}  -  \@ifnextchar[{{\@power{{{word}}}}}{{\operatorname{{{word}}}}}" + "\n"
    for word in ("sin", "cos", "tan", "sinh", "cosh", "tanh", "sec", "csc", "cot", "log", "ln", "arctan")
)

_COMMATH = r"""
dif  -  \,\mathrm{d}
od tod dod  o m m  \@derivative{d}{#1}{#2}{#3}
pd tpd dpd  o m m  \@derivative{\partial}{#1}{#2}{#3}
del intoo  o m  (#2)
sbr intcc  o m  [#2]
cbr set  o m  \{#2\}
envert abs  o m  \lvert#2\rvert
enVert norm  o m  \lVert#2\rVert
eval  o m  \left.#2\right|
"""

_ESDIFF = r"""
diff  o m m  \@derivative{d}{#1}{#2}{#3}
diffp  o m m  \@derivative{\partial}{#1}{#2}{#3}
"""

_PACKAGES = {
    "physics": _PHYSICS,
    "commath": _COMMATH,
    "esdiff": _ESDIFF,
    "diffcoeff": _ESDIFF,
    "derivative": r"odv  -  \dv",
    "braket": "set Set  m  \\{#1\\}\nbraket Braket  m  \\langle#1\\rangle",
}


@cache
def _rows(table: str) -> dict[str, tuple[str, str]]:
    rows = (re.split(r" {2,}", line) for line in table.strip().splitlines())
    return {"\\" + name: (letters, body) for names, letters, body in rows for name in names.split()}


@cache
def _macro(letters: str, body: str) -> Macro:
    return Macro(tuple(tokens_of("" if body == "-" else body)), from_letters(tokens_of(letters.strip("-"))))


def usual(name: str) -> Macro | None:
    """The meaning of a command until the note defines it."""
    row = _rows(_USUAL).get(name)
    return _macro(*row) if row else None


def package(name: str) -> dict[str, Macro]:
    return {command: _macro(*row) for command, row in _rows(_PACKAGES.get(name, "")).items()}
