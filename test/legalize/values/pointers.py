# REQUIRES: pocl || intel-runtime
# LLVM 22's verifier rejects a call of a kernel, and its opt aborts on a static table.
# Translator 19 writes an exported table as an invalid constant.
# RUN: %run-cases %if llvm-22 %{ --only '^(?!called kernel|static table)' %} \
# RUN:   %else %{ --only '^(?!exported table)' %} %s %t -- %ir-to-spirv
"""Pointers and aggregates, whose types the writer and the translator must infer."""

from ir.cases import I1, I32, make_random_case
from ir.program import Program  # noqa: F401

PAIR = "{i32, [2 x i32]}"
MAKE_PAIR = f"""%first = insertvalue {PAIR} zeroinitializer, i32 %a, 0
    %pair = insertvalue {PAIR} %first, i32 %b, 1, 1"""
CONSTANT_PAIR = "{i32 1, [2 x i32] [i32 2, i32 3]}"
TWO_VARIABLES = """
    %x = alloca {i16, i32}
    %y = alloca [2 x float]
    %x.1 = getelementptr {i16, i32}, ptr %x, i32 0, i32 1
    %y.1 = getelementptr [2 x float], ptr %y, i32 0, i32 1
    store i32 %a, ptr %x.1
    store i32 %b, ptr %y.1"""


def select_value(x, y, condition):
    return x if condition else y


def generate_cases(values):
    def make_case(name, code, reference=select_value, prelude=""):
        case = make_random_case(values, name, code, [I32, I32, I1], I32, reference, prelude)
        # One module per case: a case can change the pointee types inferred for the others.
        case.module = name
        return case

    yield make_case("select of pointers", f"""{TWO_VARIABLES}
        %p = select i1 %c, ptr %x, ptr %y
        %q = getelementptr i8, ptr %p, i64 4
        %r = load i32, ptr %q""")
    yield make_case("phi of pointers", f"""{TWO_VARIABLES}
        br i1 %c, label %join, label %other
        other: br label %join
        join: %p = phi ptr [%x.1, %entry], [%y.1, %other]
        %r = load i32, ptr %p""")
    yield make_case("comparison of pointers", f"""{TWO_VARIABLES}
        %p = select i1 %c, ptr %x.1, ptr %y.1
        %same = icmp eq ptr %p, %y.1
        %r = select i1 %same, i32 %b, i32 %a""")
    for name, ir_type, index_prefix in [
        ("array", "[2 x ptr]", ""),
        ("struct", "{i8, [2 x ptr]}", "i32 1, "),
    ]:
        yield make_case(f"{name} of pointers", f"""{TWO_VARIABLES}
            %table = alloca {ir_type}
            %guard = alloca [4 x i32]
            %table.0 = getelementptr {ir_type}, ptr %table, i32 0, {index_prefix}i32 0
            %table.1 = getelementptr ptr, ptr %table.0, i32 1
            store ptr %y.1, ptr {"%table.0" if index_prefix else "%table"}
            store ptr %x.1, ptr %table.1
            store volatile [4 x i32] zeroinitializer, ptr %guard
            %n = zext i1 %c to i64
            %slot = getelementptr ptr, ptr %table.0, i64 %n
            %p = load ptr, ptr %slot
            %r = load i32, ptr %p""")
    yield make_case("vector of pointers", """
        %one = insertelement <2 x global*> poison, global* %b.ptr, i32 0
        %pointers = insertelement <2 x global*> %one, global* %a.ptr, i32 1
        %n = zext i1 %c to i32
        %p = extractelement <2 x global*> %pointers, i32 %n
        %r = load i32, global* %p""")
    yield make_case("pointer in a struct value", """
        %p = select i1 %c, global* %a.ptr, global* %b.ptr
        %struct = insertvalue {i32, global*} zeroinitializer, global* %p, 1
        %r = call spir_func i32 @load_field({i32, global*} %struct)""", prelude="""
        define spir_func i32 @load_field({i32, global*} %struct) noinline {
          %p = extractvalue {i32, global*} %struct, 1
          %r = load i32, global* %p
          ret i32 %r
        }""")
    for kind, linkage in ("exported", ""), ("static", "internal"):
        yield make_case(f"{kind} table of pointers", """
            %n = zext i1 %c to i64
            %slot = getelementptr ptr addrspace(2), ptr addrspace(2) @table, i64 %n
            %p = load ptr addrspace(2), ptr addrspace(2) %slot
            %r = load i32, ptr addrspace(2) %p""", lambda x, y, c: 8 if c else 5, f"""
            @one = internal addrspace(2) constant i32 5
            @two = internal addrspace(2) constant [2 x i32] [i32 7, i32 8]
            @table = {linkage} addrspace(2) constant [2 x ptr addrspace(2)] [ptr addrspace(2) @one,
              ptr addrspace(2) getelementptr (i8, ptr addrspace(2) @two, i64 4)]""")
    yield make_case("select of aggregates", f"""{MAKE_PAIR}
        %selected = select i1 %c, {PAIR} %pair, {PAIR} {CONSTANT_PAIR}
        %r = extractvalue {PAIR} %selected, 1, 1""", lambda x, y, c: y if c else 3)
    yield make_case("aggregate as a result", f"""{MAKE_PAIR}
        %selected = call spir_func {PAIR} @select_pair({PAIR} %pair, i1 %c)
        %r = extractvalue {PAIR} %selected, 0""", lambda x, y, c: x if c else 1, f"""
        define spir_func {PAIR} @select_pair({PAIR} %pair, i1 %c) noinline {{
          br i1 %c, label %argument, label %other
          argument: ret {PAIR} %pair
          other: ret {PAIR} {CONSTANT_PAIR}
        }}""")
    yield make_case("field that is an aggregate", f"""{MAKE_PAIR}
        %array = call spir_func [2 x i32] @get_array({PAIR} %pair)
        %other = insertvalue {PAIR} {CONSTANT_PAIR}, [2 x i32] %array, 1
        %result_array = call spir_func [2 x i32] @get_array({PAIR} %other)
        %r = extractvalue [2 x i32] %result_array, 1""", lambda x, y, c: y, f"""
        define spir_func [2 x i32] @get_array({PAIR} %pair) noinline {{
          %array = extractvalue {PAIR} %pair, 1
          ret [2 x i32] %array
        }}""")
    yield make_case("byval is a copy", f"""{MAKE_PAIR}
        %p = alloca {PAIR}
        store {PAIR} %pair, ptr %p
        %old = call spir_func i32 @clear(ptr byval({PAIR}) %p)
        %original = load i32, ptr %p
        %r = add i32 %old, %original""", lambda x, y, c: 2 * x, f"""
        define spir_func i32 @clear(ptr byval({PAIR}) %p) noinline {{
          %old = load i32, ptr %p
          store volatile i32 0, ptr %p
          ret i32 %old
        }}""")
    yield make_case("called kernel", """
        call spir_kernel void @negate(global* %r.ptr, i32 %a)
        %r = load i32, global* %r.ptr""", lambda x, y, c: -x, """
        define spir_kernel void @negate(global* %p, i32 %x) noinline {
          %negated = sub i32 0, %x
          store i32 %negated, global* %p
          ret void
        }""")
