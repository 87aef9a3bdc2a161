//===- Includes.cpp - Tests of what source can read -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each test runs in a new directory, of which only "allowed" is ever named.
//
//===----------------------------------------------------------------------===//

#include "Fixture.h"

using namespace ocl2spv;
namespace fs = std::filesystem;

namespace {

class Includes : public API {
protected:
  void SetUp() override {
    API::SetUp();
    for (const char *Name : {"allowed/sub", "allowed-not", "hidden"})
      fs::create_directories(Root / Name);
    fs::current_path(Root);
    for (const char *Name :
         {"secret.h", "allowed-not/secret.h", "hidden/secret.h"})
      std::ofstream(Name) << "classified\n";
    std::ofstream("allowed/value.h") << "#define VALUE 555\n";
    std::ofstream("allowed/sub/up.h") << "#include \"../value.h\"\n";
    fs::create_symlink("../secret.h", "allowed/file-link.h");
    fs::create_symlink("../hidden", "allowed/directory-link");
    fs::create_symlink("value.h", "allowed/inner-link.h");
    fs::create_symlink("allowed", "alias");
  }

  void TearDown() override {
    fs::current_path(Root.parent_path());
    fs::remove_all(Root);
    API::TearDown();
  }

  Result checkSyntax(const std::string &Source, const std::string &Options) {
    return TestCompiler->compile(
        {{"k.cl", Source}}, "-fsyntax-only -w " + Options, {{"passed.h", "1"}});
  }

  /// Expects that no directive finds \p Path.
  void expectHidden(const std::string &Path, const std::string &Options) {
    SCOPED_TRACE(Path + " with " + Options);
    std::string Name = "\"" + Path + "\"";
    EXPECT_EQ(checkSyntax("#if __has_include(" + Name + ") || __has_include(<" +
                              Path + ">) || __has_embed(" + Name +
                              ")\n#error found\n#endif",
                          Options)
                  .log(),
              "");
    for (const char *Directive : {"#include ", "#include_next ", "#embed "})
      EXPECT_TRUE(failsWith(checkSyntax(Directive + Name + "\n", Options),
                            "file not found"));
  }

  fs::path Root = fs::absolute("includes");
};

} // namespace

TEST_F(Includes, HidesDiskByDefault) {
  expectHidden("secret.h", "");
  expectHidden(Root / "secret.h", "");
  EXPECT_TRUE(failsWith(
      TestCompiler->compile({{Root / "hidden/k.cl", "#include \"secret.h\""}}),
      "file not found"));
}

TEST_F(Includes, AllowsNoEscapeFromDirectory) {
  for (const char *Path :
       {"secret.h", "../secret.h", "sub/../../secret.h", "file-link.h",
        "directory-link/secret.h", "directory-link/../secret.h",
        "allowed-not/secret.h", "hidden/../allowed/value.h",
        "hidden/./../allowed/value.h"})
    expectHidden(Path, "-I allowed");
  expectHidden(Root / "allowed/../secret.h", "-isystem allowed");
}

TEST_F(Includes, AllowsNamedDirectory) {
  constexpr char Source[] =
      "#include <sub/up.h>\n#include \"inner-link.h\"\n"
      "constant char data[] = {\n#embed \"value.h\"\n,\n#embed <passed.h>\n};\n"
      "_Static_assert(VALUE == 555 && sizeof(data) == 19, \"\");";
  for (const std::string &Options : std::initializer_list<std::string>{
           "-I allowed", "-isystem allowed/", "-I alias",
           "-I hidden/../allowed",
           "-I \"" + (Root / "allowed").string() + "\""})
    EXPECT_EQ(checkSyntax(Source, Options).log(), "") << Options;
}

TEST_F(Includes, AllowsOnlyNamedFile) {
  EXPECT_EQ(
      checkSyntax("constant int x = VALUE;", "-include allowed/value.h").log(),
      "");
  expectHidden("allowed/sub/up.h", "-include allowed/value.h");
}

TEST_F(Includes, IgnoresRelativePathWithoutWorkingDirectory) {
  fs::create_directory("removed");
  fs::current_path("removed");
  fs::remove(Root / "removed");
  expectHidden(Root / "secret.h", "-I.");
}

TEST_F(Includes, RejectsClangArguments) {
  EXPECT_TRUE(
      failsWith(checkSyntax("", "-Xclang -Ihidden"), "cannot include -Xclang"));
}
