// Against real NumPy.
#include "support/program_test.hpp"

namespace gridsieve {
namespace {

class Npy : public ProgramTest {
 protected:
  std::string numpy(const std::string& script) const {
    return out("/usr/bin/python3 -",
               "import numpy as np\n"
               "grid = np.array([[0,1,0,1,0,1],[1,0,1,0,1,0],[0,0,1,0,1,1],[1,1,0,1,0,0]])\n" +
                   script);
  }
  const std::string line_ = "010101/101010/001011/110100\n";
};

TEST_F(Npy, NumPyLoadsWhatWeWrite) {
  out("gridsieve convert --to npy -o a.npy", grid_4 + "\n" + open_4 + "\n");
  EXPECT_EQ(numpy("a = np.load('a.npy'); print(a.dtype, a.shape, a[1, 2].tolist())"),
            "int8 (2, 4, 4) [0, -1, -1, -1]\n");
  expect_error("set -o pipefail; gridsieve convert --to npy a.npy | cat", "plain file");
}

TEST_F(Npy, WeReadEveryIntegerTypeInEitherByteOrder) {
  numpy(
      "for i, t in enumerate(['?'] + [o + k + n for o in '<>' for k in 'iu' for n in '1248']):\n"
      "  np.save(f'type{i}.npy', grid.astype(t))\n"
      "grid[0, 0] = -1\n"
      "np.save('blank.npy', np.stack([grid, grid]).astype('>i4'))\n"
      "np.save('large.npy', grid.astype('u1'))\n");
  EXPECT_EQ(out("gridsieve convert --to lines type*.npy | uniq -c"), "     17 " + line_);
  EXPECT_EQ(out("gridsieve convert --to lines blank.npy | uniq"), "." + line_.substr(1));
  expect_error("gridsieve check large.npy", "'255' is not a cell");
}

TEST_F(Npy, FilterKeepsTheTypeAndCorrectsTheCount) {
  numpy("np.save('a.npy', np.stack([grid, grid * 0, grid]).astype('>i2'))");
  out("gridsieve filter a.npy --allow-repeats -o good.npy --rejects bad.npy");
  EXPECT_EQ(numpy("a = np.load('good.npy'); print(a.dtype, a.shape, (a == grid).all(), "
                  "np.load('bad.npy').shape)"),
            ">i2 (2, 4, 6) True (1, 4, 6)\n");
}

TEST_F(Npy, RefusesWhatItCannotReadRight) {
  numpy(
      "np.save('object.npy', grid.astype(object)); np.save('fortran.npy', "
      "np.asfortranarray(grid))\n"
      "np.save('complex.npy', grid * 1j); np.save('flat.npy', grid.ravel()); np.save('two.npy', "
      "np.stack([grid, grid]))\n"
      "np.save('signs.npy', grid * 2 - 1)");
  expect_error("gridsieve check object.npy", "Python objects");
  expect_error("gridsieve check fortran.npy", "ascontiguousarray");
  expect_error("gridsieve check complex.npy", "numbers or booleans");
  expect_error("gridsieve check flat.npy --allow-repeats", "Reshape");
  expect_error("head -c -192 two.npy > cut.npy; gridsieve check cut.npy", "promises 2");
  expect_error("head -c -5 two.npy | gridsieve check", "promises 2");
  expect_error("cat two.npy two.npy | gridsieve check", "holds more");
  expect_error("gridsieve check signs.npy", "--words -1,1");
}

}  // namespace
}  // namespace gridsieve
