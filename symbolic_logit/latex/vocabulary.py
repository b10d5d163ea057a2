"""The commands and words that are read, and the one spelling that each is known by."""

from symbolic_logit.terms.operators import SPELLINGS
from symbolic_logit.terms.table import laws


def words(names: str) -> frozenset[str]:
    return frozenset(names.split())


def commands(names: str) -> frozenset[str]:
    return frozenset("\\" + name for name in names.split())


def _table(rows: dict[str, str]) -> dict[str, str]:
    return {spelling: meaning for meaning, spellings in rows.items() for spelling in spellings.split()}


GREEK = commands(
    "alpha beta gamma delta epsilon varepsilon zeta eta theta vartheta iota kappa lambda mu nu xi pi varpi rho varrho "
    "sigma varsigma tau upsilon phi varphi chi psi omega Gamma Delta Theta Lambda Xi Pi Sigma Upsilon Phi Psi Omega "
    "ell upalpha upbeta upgamma updelta upepsilon upzeta upeta uptheta upkappa uplambda upmu upnu upxi uppi uprho "
    "upsigma uptau upphi upvarphi upchi uppsi upomega"
)
LETTER_LIKE = commands(
    "emptyset Re Im hbar imath jmath aleph beth mho wp digamma varkappa # varGamma varDelta varTheta varLambda varXi "
    "varPi varSigma varPhi varPsi varOmega diamond Diamond clubsuit spadesuit heartsuit diamondsuit hslash "
    "eth gimel daleth Bbbk angle measuredangle lozenge blacklozenge bigstar blacktriangle"
)
"""Names that are no Greek letters."""
ACCENTS = commands("hat bar tilde vec dot ddot dddot check breve underline mathring acute grave overleftarrow")
FONTS = commands("mathbf boldsymbol mathcal mathscr mathbb mathfrak mathsfit mathpzc")
SWITCHES = {r"\bf": r"\mathbf", r"\boldmath": r"\boldsymbol", r"\cal": r"\mathcal", r"\rm": r"\mathrm"}
SWITCHES |= {r"\sf": r"\mathsf", r"\tt": r"\mathtt"}
BETWEEN_ROWS = commands("intertext shortintertext condition")
TEXTS = BETWEEN_ROWS | commands(
    "text textrm textit textsf texttt textsc textsl textmd textnormal textup mbox hbox emph"
)
UPRIGHT = commands("mathrm operatorname operatornamewithlimits mathit mathsf mathtt mathnormal symup")
SIZES = commands(
    "left right middle big Big bigg Bigg bigl Bigl biggl Biggl bigr Bigr biggr Biggr bigm Bigm biggm Biggm"
)
SPACES = commands(", ; : > thinspace medspace thickspace enspace enskip space nobreakspace") | {"\\ ", "~"}
IGNORED = commands(
    "! limits nolimits displaystyle textstyle scriptstyle scriptscriptstyle nonumber notag small footnotesize tiny "
    "scriptsize normalsize large Large LARGE huge mathop mathbin mathrel mathord mathopen mathclose boxed em qed "
    "qedhere blacksquare square checkmark allowbreak strut mathstrut protect relax smash mathclap mathllap "
    "mathrlap cancel bcancel xcancel displaybreak hline shoveleft shoveright lefteqn negthinspace it centering "
    "aligned endaligned split endsplit gathered endgathered displaylimits xspace aftergroup hfil hss nobreak "
    "negmedspace negthickspace mathinner mathpunct delimsize Aboxed hiderel normalfont upshape rmfamily itshape "
    "ttfamily sffamily scshape bfseries selectfont unboldmath unskip par noindent vcenter mathlarger mathsmaller "
    "cramped Huge IEEEQEDhere IEEEeqnarraynumspace QED nonscript vfill medskip smallskip bigskip newpage leavevmode "
    "medmath ignorespaces toprule midrule bottomrule m@th / *"
)

SYNONYMS = _table(
    {
        r"\le": r"\leq \eqslantless \leqslant \leqq",
        r"\ge": r"\geq \geqslant \geqq",
        r"\ne": r"\neq",
        "<": r"\lt",
        ">": r"\gt",
        ":=": r"\coloneqq \coloneq \triangleq \defeq \doteq \eqdef \Coloneqq \colonequals \defequal",
        "=:": r"\eqqcolon \eqcolon \equalscolon",
        ":": r"\colon \vcentcolon \ordinarycolon \ratio",
        r"\sim": r"\thicksim",
        r"\approx": r"\simeq \approxeq \cong \thickapprox \asymp \eqsim",
        r"\gets": r"\leftarrow \longleftarrow \Leftarrow \larr \lArr \Larr \Longleftarrow \impliedby",
        r"\to": r"\rightarrow \longrightarrow \mapsto \longmapsto "
        r"\rarr \rightsquigarrow \hookrightarrow \rightharpoonup",
        r"\implies": r"\Rightarrow \Longrightarrow \therefore \leadsto \rArr \Rarr \Downarrow \dArr \Darr",
        r"\iff": r"\ArrowBetweenLines "
        r"\Leftrightarrow \Longleftrightarrow \leftrightarrow \longleftrightarrow "
        r"\Updownarrow \hArr \Harr \harr \lrArr \Lrarr \lrarr",
        r"\perp": r"\bot \indep \Perp \upmodels \independent \ci \Vbar",
        r"\subset": r"\subseteq \subsetneq",
        r"\frac": r"\dfrac \tfrac \cfrac \nicefrac \sfrac",
        r"\binom": r"\dbinom \tbinom",
        r"\substack": r"\subalign",
        r"\dots": r"\ldots \cdots \vdots \ddots "
        r"\dotsc \dotsb \dotsm \hdots \dotsi \dotso \mathellipsis \textellipsis \iddots",
        r"\cdot": r"\cdotp \bullet \centerdot \sdot @",
        r"\propto": r"\varpropto",
        "*": r"\ast \star",
        "/": r"\div",
        r"\odot": r"\circ",
        r"\top": r"\intercal",
        r"\partial": r"\part",
        "'": r"\prime",
        r"\land": r"\wedge \cap \&",
        r"\lor": r"\vee \cup",
        r"\neg": r"\lnot",
        r"\setminus": r"\backslash \smallsetminus",
        r"\emptyset": r"\varnothing",
        r"\quad": r"\qquad \hfill",
        r"\\": r"\newline \cr \tabularnewline",
        r"\{": r"\lbrace",
        r"\}": r"\rbrace",
        "[": r"\lbrack \llbracket",
        "]": r"\rbrack \rrbracket",
        "|": r"\vert \lvert \rvert \arrowvert",
        r"\|": r"\Vert \lVert \rVert \parallel \Arrowvert",
        "_": r"\_",
        r"\hat": r"\widehat \Hat",
        r"\bar": r"\overline \Bar \widebar \overbar",
        r"\tilde": r"\widetilde \Tilde \~",
        r"\vec": r"\overrightarrow \Vec",
        r"\check": r"\widecheck \Check",
        r"\dot": r"\Dot",
        r"\underline": r"\underbar \ubar",
        r"\mathbf": r"\symbf \bold \mathbfup \symbfup",
        r"\boldsymbol": r"\bm \pmb \mathbfit \symbfit \mathbold",
        r"\mathcal": r"\symcal",
        r"\mathbb": r"\mathbbm \mathds \Bbb \mathbbold \mathbbmss \symbb",
        r"\mathfrak": r"\frak",
        r"\nabla": r"\triangledown \bigtriangledown",
        r"\Delta": r"\triangle \bigtriangleup \vartriangle \increment",
        r"\infty": r"\infin",
        r"\exists": r"\exist",
        r"\in": r"\isin",
        r"\pm": r"\plusmn",
        r"\langle": r"\lang",
        r"\rangle": r"\rang",
        "(": r"\lparen \lgroup",
        ")": r"\rparen \rgroup",
        r"\int": r"\intop \smallint \iint \iiint",
        r"\sqrt": r"\surd",
        r"\because": r"\blacktriangleright \triangleright \vartriangleright \rhd \blacktriangleleft",
        r"\preceq": r"\preccurlyeq",
        r"\succeq": r"\succcurlyeq",
        r"\limsup": r"\varlimsup",
        r"\liminf": r"\varliminf",
        r"\dagger": r"\dag",
        r"\not": r"\centernot",
        r"\bmod": r"\mod",
        r"\underbrace": r"\underbracket \LaTeXunderbrace",
        r"\overbrace": r"\overbracket \LaTeXoverbrace",
        r"\left": r"\mleft",
        r"\right": r"\mright",
        r"\overset": r"\stackrel",
    }
)
RELATIONS = {"=", "<", ">", ":=", "=:", "=!"} | commands(
    "le ge ne downarrow uparrow in notin sim iid propto approx equiv gets to succ succeq prec preceq perp subset ll "
    "gg supset supseteq ni lesssim gtrsim lessapprox gtrapprox lessgtr gtrless nearrow searrow models vdash "
    "sqsubseteq nless ngtr nleq ngeq nsim nsubseteq nequiv napprox nperp nrightarrow nsucceq nsucc congruent "
    "qualified supsetneq sqsubset sqsupset sqsupseteq Subset Supset nsupseteq dashv vDash Vdash nvdash nmid nparallel "
    "ncong lll ggg precsim succsim nprec npreceq backsim bowtie smile frown nwarrow swarrow rightleftharpoons "
    "rightrightarrows twoheadrightarrow nRightarrow nLeftrightarrow lneq gneq lessdot gtrdot trianglelefteq "
    "trianglerighteq"
)
NEGATED = _table({r"\ne": "=", r"\notin": r"\in", r"\nless": "<", r"\ngtr": ">", r"\nleq": r"\le", r"\ngeq": r"\ge"})
NEGATED |= {"\\" + name: r"\n" + name for name in ("sim", "equiv", "approx", "perp", "succ", "succeq")}
NEGATED |= {r"\subset": r"\nsubseteq", r"\to": r"\nrightarrow"}
"""What `\\not` makes of each relation."""
UNKNOWN_PRODUCTS = commands(
    "otimes oplus oslash setminus ominus circledast circledcirc boxplus boxtimes boxdot uplus sqcup sqcap rtimes "
    "ltimes bmod sharp flat natural amalg wr bigcirc boxminus circleddash dotplus divideontimes barwedge veebar "
    "curlyvee curlywedge Cap Cup triangleleft lhd unlhd unrhd leftthreetimes rightthreetimes"
)
"""Signs between two factors, of whose result nothing is known."""
UNKNOWN_OPERATORS = commands(
    "bigcup bigcap bigoplus bigotimes bigodot bigvee bigwedge bigsqcup biguplus bigtimes coprod oint limsup liminf "
    "oiint fint"
)
"""They bind an index as a sum does."""

FUNCTIONS = SPELLINGS
RECIPROCALS = {"sech": "cosh", "csch": "sinh", "coth": "tanh", "sec": "cos", "csc": "sin", "cot": "tan"}
MOMENTS = _table(
    {
        "expectation": r"\mathbb{E} \mathbf{E} E \mathrm{Ex}",
        "variance": r"\mathbb{V} \mathrm{Var} \mathrm{var} \mathrm{VAR}",
        "covariance": r"\mathrm{Cov} \mathrm{cov} \mathrm{COV}",
    }
)
LAWS = {spelling: name for name, law in laws.LAWS.items() for spelling in law.spellings}
OPERATOR_WORDS = frozenset([*FUNCTIONS, *RECIPROCALS, "arg", "argmin", "argmax", "lim", "sup", "inf", "Pr"]) | words(
    "arcsin arccos erf rank dim ker gcd lg deg"
)
"""Words that are commands too, as `\\log` is."""
BARE_WORDS = OPERATOR_WORDS - {"dim", "ker", "gcd", "deg"} | words(
    "const net out err loss cost acc Obj KL NLL ELBO ReLU Var Cov var cov MSE RMSE MAE RSS ESS TSS SSE SSR SST TPR "
    "FPR TNR FNR PPV NPV AUC AIC BIC SNR sd std med SE SD CE ATE ATT CATE LATE MISE SSB SSW MSB MSW IQR VIF MLE MAP "
    "LL BCE IG MI Ent Err obj DCG NDCG IDCG MRR RSE PRSS EMA LSE IDF rk"
)
"""Runs of letters that are one word even without a backslash."""
CAPITALISED = frozenset(word.title() for word in FUNCTIONS if len(word) == 3 and word != "exp") - BARE_WORDS
"""`Max(a, b)` is no product of M, a and x. `Exp` may be a law."""
COUNTS = words("TP FP TN FN")
"""Each is one word in a formula that has two of them."""
CONNECTIVES = words(
    "where with and or for if when whenever since because so then thus hence therefore otherwise else iff by s.t. "
    "i.e. e.g. while as given but also let using substituting noting assuming define suppose assume"
)
OTHERWISE = words("otherwise elsewhere else others o.w o/w sinon 其他 其它 其他情况 否则")
CONDITIONAL = words("if for when where si 若 如果 当 时") | {"if and only if"}
"""What stands round the condition of a case."""
LAYOUTS = words(
    "equation align aligned alignat alignedat flalign gather gathered multline multlined split eqnarray displaymath "
    "math subequations dmath dgroup dseries darray IEEEeqnarray IEEEeqnarraybox xalignat xxalignat empheq lgathered "
    "rgathered subeqnarray spreadlines numcases"
)
"""Environments that only arrange a formula on the page."""
WRAPPERS = words("subequations dgroup dseries darray spreadlines")
"""Those of them that hold whole displays, and are none themselves."""

DENSITY_LETTERS = ("p", "q", "P", r"\pi")
INDEX_LETTERS = frozenset("ijkmnst")
FUNCTION_LETTERS = frozenset([*"fghFGHJLRlpquv", r"\sigma", r"\phi", r"\varphi", r"\psi", r"\Phi", r"\ell"])
"""Names that, before a bracket, are as likely to be functions as factors."""
