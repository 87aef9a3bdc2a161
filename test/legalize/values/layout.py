# REQUIRES: pocl || intel-runtime
# RUN: %run-cases %s %t -- %ir-to-spirv
"""Operations that depend on the layout of bits, lanes and bytes."""

from ir.cases import F32, I1, I8, I16, I32, I64, IRType, make_random_case
from ir.program import Program  # noqa: F401

BYTE_VECTOR = I8 * 32


def pack_lanes(ir_type, value):
    return (
        sum(lane << n * ir_type.bits for n, lane in enumerate(value))
        if ir_type.lane_count
        else value
    )


def unpack_lanes(ir_type, bits):
    return (
        [bits >> n * ir_type.bits & (1 << ir_type.bits) - 1 for n in range(ir_type.lane_count)]
        if ir_type.lane_count
        else bits
    )


def replace_lanes(lanes, start, replacement):
    return [*lanes[:start], *replacement, *lanes[start + len(replacement):]]


def make_bitcast_cases(values):
    for x, y in [(I1 * 4, IRType(4)), (I1 * 16, I16), (I1 * 64, I32 * 2), (I1 * 5, IRType(5)),
                 (I8 * 3, IRType(24)), (I32 * 4, IRType(128)), (I8 * 32, I64 * 4), (I32 * 1, I32),
                 (I16 * 6, I32 * 3), (IRType(12) * 2, I8 * 3), (I16 * 5, IRType(80))]:
        for source, target_type in (x, y), (y, x):
            yield make_random_case(
                values,
                f"bitcast to {target_type}",
                f"%r = bitcast {source} %a to {target_type}",
                [source],
                target_type,
                lambda value: unpack_lanes(target_type, pack_lanes(source, value)),
            )


def make_lane_cases(values, ir_type):
    index = f"%n = urem i32 %b, {ir_type.lane_count}\n"
    yield make_random_case(
        values,
        "extractelement",
        f"{index}%r = extractelement {ir_type} %a, i32 %n",
        [ir_type, I32],
        ir_type.scalar,
        lambda x, n: x[n % ir_type.lane_count],
    )
    yield make_random_case(
        values,
        "insertelement",
        f"{index}%r = insertelement {ir_type} %a, {ir_type.scalar} %c, i32 %n",
        [ir_type, I32, ir_type.scalar],
        ir_type,
        lambda x, n, replacement: replace_lanes(x, n % ir_type.lane_count, [replacement]),
    )
    yield make_random_case(
        values,
        "select by one condition",
        f"%r = select i1 %c, {ir_type} %a, {ir_type} %b",
        [ir_type, ir_type, I1],
        ir_type,
        lambda x, y, c: x if c else y,
    )
    for lane_count in 4, 7:
        mask = values.random.choices(range(2 * ir_type.lane_count), k=lane_count)
        operand_list = ", ".join(f"i32 {lane}" for lane in mask)
        yield make_random_case(
            values,
            f"shuffle to {lane_count}",
            f"%r = shufflevector {ir_type} %a, {ir_type} %b, <{lane_count} x i32> <{operand_list}>",
            [ir_type, ir_type],
            ir_type * lane_count,
            lambda x, y: [(x + y)[lane] for lane in mask],
        )


def make_memory_case(values, name, code, types, reference):
    """Builds a case in which `code` modifies `%p`, a private copy of the byte vector `%a`."""
    return make_random_case(values, name, f"""
        %p = alloca [32 x i8], align 8
        store {BYTE_VECTOR} %a, ptr %p, align 8
        {code}
        %r = load {BYTE_VECTOR}, ptr %p, align 8""", [BYTE_VECTOR, *types], BYTE_VECTOR, reference)


def make_illegal_type_access_cases(values):
    """A store of an illegal type must not modify adjacent bytes."""
    for ir_type in [*map(IRType, (24, 40, 56, 72, 136)), I1 * 8, I1 * 16, I16 * 5, IRType(4) * 6]:
        size = ir_type.bits * (ir_type.lane_count or 1) // 8
        yield make_memory_case(
            values,
            "store",
            f"%q = getelementptr i8, ptr %p, i64 2\nstore {ir_type} %b, ptr %q, align 2",
            [ir_type],
            lambda old_bytes, x: replace_lanes(
                old_bytes, 2, unpack_lanes(I8 * size, pack_lanes(ir_type, x))
            ),
        )
    for ir_type in I1, IRType(3), IRType(65), I1 * 3:
        yield make_random_case(
            values,
            "array",
            f"""
            %p = alloca [2 x {ir_type}]
            %second = getelementptr [2 x {ir_type}], ptr %p, i64 0, i64 1
            store {ir_type} %b, ptr %second
            store {ir_type} %a, ptr %p
            %n = zext i1 %c to i64
            %q = getelementptr {ir_type}, ptr %p, i64 %n
            %r = load {ir_type}, ptr %q""",
            [ir_type, ir_type, I1],
            ir_type,
            lambda x, y, c: y if c else x,
        )


def make_memset_memmove_cases(values):
    for start, length in (0, 0), (1, 3), (4, 12), (2, 30), (1, 29), (0, "%n"):
        yield make_memory_case(
            values,
            f"memset of {length} at {start}",
            f"""
            %n = and i64 %c, 31
            %q = getelementptr i8, ptr %p, i64 {start}
            call void @llvm.memset.p0.i64(ptr align {start & -start or 8} %q, i8 %b, i64 {length},
                                          i1 false)""",
            [I8, I64],
            lambda old_bytes, x, n: replace_lanes(
                old_bytes, start, [x] * (n % 32 if length == "%n" else length)
            ),
        )
    for destination, source in (0, 3), (3, 0), (8, 8):
        for length in 21, "%n":
            yield make_memory_case(
                values,
                f"memmove of {length} from {source} to {destination}",
                f"""
                %n = urem i64 %b, 24
                %to = getelementptr i8, ptr %p, i64 {destination}
                %from = getelementptr i8, ptr %p, i64 {source}
                call void @llvm.memmove.p0.p0.i64(ptr %to, ptr %from, i64 {length}, i1 false)""",
                [I64],
                lambda old_bytes, n: replace_lanes(
                    old_bytes,
                    destination,
                    old_bytes[source:][: n % 24 if length == "%n" else length],
                ),
            )


def make_masked_cases(values, lane_count):
    ir_type, mask, pointers = I8 * lane_count, I1 * lane_count, f"<{lane_count} x ptr>"
    yield make_random_case(
        values,
        "masked load",
        f"""%r = call {ir_type} @llvm.masked.load.{ir_type.suffix}.p1(
        global* %a.ptr, i32 1, {mask} %b, {ir_type} %c)""",
        [ir_type, mask, ir_type],
        ir_type,
        lambda *arguments: [
            x if enabled else passthrough for x, enabled, passthrough in zip(*arguments)
        ],
    )
    yield make_memory_case(
        values,
        "masked store",
        f"""call void @llvm.masked.store.{ir_type.suffix}.p0(
        {ir_type} %c, ptr %p, i32 1, {mask} %b)""",
        [mask, ir_type],
        lambda old_bytes, *arguments: replace_lanes(
            old_bytes,
            0,
            [
                x if enabled else passthrough
                for passthrough, enabled, x in zip(old_bytes, *arguments)
            ],
        ),
    )
    yield make_random_case(
        values,
        "gather",
        f"""
        %n = and {ir_type} %c, splat (i8 31)
        %pointers = getelementptr i8, global* %a.ptr, {ir_type} %n
        %r = call {ir_type} @llvm.masked.gather.{ir_type.suffix}.v{lane_count}p1(
            <{lane_count} x global*> %pointers, i32 1, {mask} %b, {ir_type} %c)""",
        [BYTE_VECTOR, mask, ir_type],
        ir_type,
        lambda table, *arguments: [
            table[n % 32] if enabled else n for enabled, n in zip(*arguments)
        ],
    )

    def compute_scatter(old_bytes, enabled_lanes, data):
        stores = {
            x % 32: x for enabled, x in zip(enabled_lanes, data) if enabled
        }  # later lanes overwrite
        return [stores.get(n, x) for n, x in enumerate(old_bytes)]

    yield make_memory_case(
        values,
        "scatter",
        f"""
        %n = and {ir_type} %c, splat (i8 31)
        %pointers = getelementptr i8, ptr %p, {ir_type} %n
        call void @llvm.masked.scatter.{ir_type.suffix}.v{lane_count}p0(
            {ir_type} %c, {pointers} %pointers, i32 1, {mask} %b)""",
        [mask, ir_type],
        compute_scatter,
    )


def make_table_cases(values):
    for ir_type in I1, IRType(5), I32, IRType(72):
        for address_space in 0, 1:
            entries = [values.random.getrandbits(ir_type.bits) for _ in range(8)]
            name, operand_list = (
                f"@table.{ir_type}.{address_space}",
                ", ".join(f"{ir_type} {x}" for x in entries),
            )
            yield make_random_case(
                values,
                f"table of {ir_type} in space {address_space}",
                f"""
                %n = zext i3 %a to i64
                %p = getelementptr [8 x {ir_type}], ptr addrspace({address_space}) {name},
                                   i64 0, i64 %n
                %r = load {ir_type}, ptr addrspace({address_space}) %p""",
                [IRType(3)],
                ir_type,
                entries.__getitem__,
                f"{name} = private addrspace({address_space}) "
                f"constant [8 x {ir_type}] [{operand_list}]",
            )


def generate_cases(values):
    for generate in (
        make_bitcast_cases,
        make_illegal_type_access_cases,
        make_memset_memmove_cases,
        make_table_cases,
    ):
        yield from generate(values)
    for ir_type in I32 * 1, F32 * 5, I8 * 64, I1 * 4, I1 * 32, IRType(12) * 3:
        yield from make_lane_cases(values, ir_type)
    for lane_count in 4, 5:
        yield from make_masked_cases(values, lane_count)
