import pytest

from tutor_app.domain.marking import kind_of_key

KEYS = {
    "number": r"""3 :: -8 :: 4,5 :: 3/4 :: 1 1/2 :: 1½ :: 1.6e-19 :: 25% :: 24 cm :: 24cm :: 5 m
        :: 12V :: $4.50 :: 1.0 ± 0.1 :: 200 ± 5% :: 1..5 :: 3|-3 :: 1,234,567 :: 3 apples :: 0
        :: 9.8 m/s^2 :: 100 °C :: $$49$$ :: $$\frac{-23}{40}$$ :: 0.08 :: 3 days
        :: 1.234.567,5""",
    "expression": r"""2x :: 2x+2 :: 5m :: x^2-1 :: a+b :: (x-1)(x+1) :: x = 3 :: x > 3 :: V=IR
        :: |x| :: 3ab :: -x :: sqrt(2) :: 2π :: x²
        :: (1,2)
        :: (2, 3) :: $$y^{10}$$ :: $$7^{14}$$
        :: $$30-6k$$ :: $$12\sqrt{2}$$ :: $$9\left(q+1\right)$$ :: x=2 or x=3
        :: 2x|x+x :: x/2 :: 3xyz+1""",
    "text": r"""Paris :: Vienna|Wien :: x :: carbon dioxide :: H2O :: H₂O :: Ca²⁺ :: B12 :: C++
        :: 3D
        :: x-ray :: and/or :: km/h :: ls -l :: 007 :: 1st :: 1990s :: 1914-1918 :: 3:4 :: 4 July
        :: 127.0.0.1 :: 192.168.100.200 :: 3 Musketeers :: 4 tenths :: 2024-01-05 :: 12/5/2020 :: A+
        :: R2-D2 :: 3|three :: {*} :: \ :: nan :: COVID-19 :: 5pm :: 2H2O :: 3 or 4 :: 2, 3, 5
        :: e-mail :: SELECT * FROM t :: 1 in 4 :: x += 1 :: 5+7 :: ^ :: 3 am :: $$\text{yes}$$""",
}


@pytest.mark.parametrize(
    ("key", "kind"),
    [(key.strip(), kind) for kind, keys in KEYS.items() for key in keys.split("::")],
)
def test_the_key_decides_the_kind(key, kind):
    assert kind_of_key(key) == kind
