"""A derivative that is written at a point."""

from tests.notes.slips import HOLDS, right, rows, wrong

CUBE = r"$$f(x) = x^3$$¶"
SQUARES = r"$$J(w) = \sum_{i=1}^n (w x_i - y_i)^2$$¶"
BOWL = r"$$L(\theta) = \frac12 \theta^T A \theta$$ where $A$ is symmetric.¶"


@rows(
    CUBE + r"$$g = \frac{d f(x_0)}{dx} = ⟦3¦2⟧ x_0^2$$",
    CUBE + r"$$g = \frac{d}{dx} f(x_0) = ⟦3¦2⟧ x_0^2$$",
    CUBE + r"$$g = \frac{d f(2)}{dx} = ⟦12¦6⟧$$",
    CUBE + r"$$g = \frac{d^2 f(x_0)}{dx^2} = ⟦6¦3⟧ x_0$$",
    r"$$f(x, y) = x^3 y^2$$¶$$g = \frac{\partial f(2, 2)}{\partial x} = ⟦48¦80⟧$$",
    r"$$f(x, y) = x^3 y^2$$¶$$g = \frac{\partial^2 f(x_0, y_0)}{\partial x \partial y} = ⟦6¦3⟧ x_0^2 y_0$$",
    SQUARES + r"$$g = \nabla_w J(w_t) = 2 \sum_{i=1}^n (w_t x_i ⟦-¦+⟧ y_i) x_i$$",
    SQUARES + r"$$g = \frac{\partial J(w^*)}{\partial w} = 2 \sum_{i=1}^n (w^* x_i ⟦-¦+⟧ y_i) x_i$$",
    BOWL + r"$$H = \nabla^2_\theta L(\theta_t) = ⟦¦2⟧A$$",
    BOWL + r"$$g = \nabla_\theta L(\theta_t + \beta v_t) = A(\theta_t ⟦+¦-⟧ \beta v_t)$$",
    CUBE + r"$$g = \left. \frac{df}{dx} \right|_{x_0} = ⟦3¦2⟧ x_0^2$$",
    CUBE + r"$$g = \left. \frac{df}{dx} \right|_{2} = ⟦12¦6⟧$$",
    r"$$f(x, y) = x^2 y$$¶$$g = \left. \frac{\partial f}{\partial x} \right|_{x = 1, y = 3} = ⟦6¦3⟧$$",
    BOWL + r"$$v = \theta_t - \eta \frac{\partial L}{\partial \theta} = \theta_t ⟦-¦+⟧ \eta A \theta_t$$",
    BOWL + r"$$v = \theta^{old} - \eta \nabla_\theta L = \theta^{old} ⟦-¦+⟧ \eta A \theta^{old}$$",
    r"$$g = \nabla_w (y - w_t^T x)^2 = ⟦-¦⟧2 (y - w_t^T x) x$$",
    r"$$g = \nabla_w \sum_{i=1}^n (y_i - w_t^T x_i)^2 = ⟦-¦⟧2 \sum_{i=1}^n (y_i - w_t^T x_i) x_i$$",
)
def test_it_is_taken_at_that_point(row):
    assert right(row).verdict in HOLDS
    assert wrong(row).verdict == "refuted"


@rows(
    CUBE + r"$$g = \frac{d}{dx} f(x_0) = 0$$",
    r"$$F(x) = e^x$$¶$$g = \frac{d}{dx} (F(x) - F(0)) = \frac{d F(x)}{dx} - \frac{d F(0)}{dx}$$",
    r"$$g = \nabla_x (x^T x) - 2 \nabla_x (x_0^T x) + \nabla_x (x_0^T x_0) = 2 x - 2 x_0$$",
    r"$$Q(\theta, \phi) = \theta^2 \phi$$¶$$g = \nabla_\theta Q(\theta_t, \theta_t) = 3 \theta_t^2$$",
    r"$$g = \nabla_\theta [\theta^2] - \nabla_\theta \log \pi(a \mid s; \theta_{old}) = 2 \theta$$",
    r"$$g = \nabla_\theta [\theta^T \theta] + \nabla_\theta [\theta_0^T \theta_0] = 2 \theta$$",
    CUBE + r"$$g = \frac{d f(u)}{dx} = 3 u^2$$",
    r"$$g = \frac{\partial (2 \hat{x})}{\partial x} = 2$$",
    r"$$f(x, y) = x^2 y$$¶$$g = \left. \frac{\partial f}{\partial x} \right|_{y} = 2 y^2$$",
    r"$$g = \left. (x - y) \right|_{x = y, y = x} + 1 = 1$$",
    r"$$g = \int_0^1 \theta_k^2 \, d\theta = \frac{1}{3}$$",
    r"$$g = \arg\min_\mu \sum_{i=1}^n (x_i - \mu_k)^2 = \frac{1}{n} \sum_{i=1}^n x_i$$",
)
def test_what_may_be_a_constant_or_a_function_of_the_variable_is_left_open(row):
    assert right(row).verdict in ("unknown", "assumed")


RATE = r"$$p(x \mid \theta) = \theta e^{-\theta x}$$¶"


@rows(
    RATE + r"$$r = \frac{p(x \mid \theta_1)}{p(x \mid \theta_0)}"
    r" = \frac{\theta_1}{\theta_0} e^{⟦-¦⟧(\theta_1 - \theta_0) x}$$",
    RATE + r"$$s = \frac{\partial \log p(x \mid \theta_0)}{\partial \theta} = \frac{1}{\theta_0} ⟦-¦+⟧ x$$",
    r"$$h_\theta(x) = \theta^T x$$¶$$z = h_{\theta_t}(x) - h_{\hat\theta}(x) = (\theta_t ⟦-¦+⟧ \hat\theta)^T x$$",
    r"$$h_w(x) = w x^2$$¶$$z = \nabla_w h_{w_t}(x) = ⟦¦2⟧x^2$$",
    RATE + r"$$s = \log p(x \mid \hat\theta) = \log \hat\theta ⟦-¦+⟧ \hat\theta x$$",
)
def test_a_model_holds_at_a_value_of_its_parameter(row):
    assert right(row).verdict in HOLDS
    assert wrong(row).verdict == "refuted"


@rows(
    r"$$h_w(x) = w_1 x + w_2$$¶$$z = h_{w_1}(x) = w_1 x + w_2$$",
    r"$$p(x \mid \theta) = \theta_1 e^{-\theta_2 x}$$¶$$z = p(x \mid \theta_1) = \theta_1 e^{-\theta_2 x}$$",
)
def test_a_part_of_the_parameter_is_no_value_of_it(row):
    assert right(row).verdict not in HOLDS
