# REQUIRES: pocl || intel-runtime
# RUN: %run-cases %s %t -- %to-spirv
"""Images: reads, writes and queries for each dimension, texel kind and sampler."""

import itertools
import math
from typing import NamedTuple

import numpy

from harness.case import ALL_RUNTIMES, INTEL_ONLY, Case, Grid, Image, Sampler, Variable
from harness.cltypes import CHAR, FLOAT, HALF, INT, SHORT, UCHAR, UINT, USHORT, Type
from harness.values import split_chunks

ITEM_COUNT = 24
GRID = Grid((ITEM_COUNT,), (1,), cases_per_kernel=24)


class ImageShape(NamedTuple):
    name: str
    kind: str
    size: tuple
    layer_count: int = 0

    @property
    def extents(self):
        return self.size + (self.layer_count,) * bool(self.layer_count)

    @property
    def positions(self):
        return [position[::-1] for position in itertools.product(*map(range, self.extents[::-1]))]


class ImageFormat(NamedTuple):
    channel_type: str
    storage_type: Type
    suffix: str
    texel_type: Type
    scale: int = 1


# Every shape has one texel per work-item.
SHAPE_2D = ImageShape("image2d_t", "IMAGE2D", (8, 3))
SHAPES = (
    ImageShape("image1d_t", "IMAGE1D", (24,)),
    ImageShape("image1d_buffer_t", "IMAGE1D_BUFFER", (24,)),
    ImageShape("image1d_array_t", "IMAGE1D_ARRAY", (8,), 3),
    SHAPE_2D,
    ImageShape("image2d_array_t", "IMAGE2D_ARRAY", (4, 2), 3),
    ImageShape("image3d_t", "IMAGE3D", (4, 3, 2)),
)
DEPTH_SHAPES = (ImageShape("image2d_depth_t", "IMAGE2D", (8, 3)),
                ImageShape("image2d_array_depth_t", "IMAGE2D_ARRAY", (4, 2), 3))
FLOAT_FORMAT = ImageFormat("FLOAT", FLOAT, "f", FLOAT)
FORMATS = (
    FLOAT_FORMAT,
    ImageFormat("SIGNED_INT8", CHAR, "i", INT),
    ImageFormat("UNSIGNED_INT8", UCHAR, "ui", UINT),
)
EXTRA_FORMATS = (
    ImageFormat("SIGNED_INT16", SHORT, "i", INT), ImageFormat("UNSIGNED_INT16", USHORT, "ui", UINT),
    ImageFormat("SIGNED_INT32", INT, "i", INT), ImageFormat("UNSIGNED_INT32", UINT, "ui", UINT),
    ImageFormat("UNORM_INT8", UCHAR, "f", FLOAT, 255), ImageFormat("HALF_FLOAT", HALF, "h", HALF))
# The values of the CLK_* constants in OpenCL C, which equal the API's CL_* constants.
CHANNEL_CONSTANTS = {"RGBA": 0x10B5, "DEPTH": 0x10BD, "FLOAT": 0x10DE, "SIGNED_INT8": 0x10D7,
                     "UNSIGNED_INT8": 0x10DA}
NEAREST_SAMPLER = "CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST"


class TestImage:
    def __init__(self, values, shape, image_format):
        self.shape, self.image_format = shape, image_format
        is_depth = "depth" in shape.name
        self.runtimes = INTEL_ONLY if is_depth else ALL_RUNTIMES
        self.order, self.texel_type = (
            ("DEPTH", image_format.texel_type)
            if is_depth
            else ("RGBA", image_format.texel_type * 4)
        )
        generate = (
            values.generate_small_values
            if image_format.storage_type.is_float
            else values.generate_values
        )
        self.stored_values = generate(
            image_format.storage_type * self.texel_type.lane_count, ITEM_COUNT
        )
        self.texels = [
            x / image_format.scale if image_format.texel_type.is_float else x
            for x in self.stored_values
        ]
        self.image = self.make_image(self.stored_values)

    def make_image(self, stored_values):
        return Image(
            self.shape.kind,
            self.order,
            self.image_format.channel_type,
            self.shape.size,
            self.shape.layer_count,
            numpy.array(stored_values, self.image_format.storage_type.dtype).tobytes(),
        )

    def make_coordinates(self, name, value_type, positions):
        lane_count = {1: 1, 2: 2, 3: 4}[len(self.shape.extents)]
        return Variable(
            name,
            value_type * lane_count,
            [x for position in positions for x in (*position, 0)[:lane_count]],
        )

    def make_case(
        self,
        label,
        code,
        variables,
        access="read_only",
        image=None,
        extra_parameters=(),
        second_stage="",
    ):
        parameter = (f"{access} {self.shape.name} image", image or self.image)
        return Case(
            f"{label} of {access} {self.shape.name} {self.image_format.channel_type}",
            code,
            variables,
            GRID,
            [parameter, *extra_parameters],
            second_stage,
            runtimes=self.runtimes,
        )

    def make_result(self, texels, **tolerance):
        return Variable(
            "r", self.texel_type, None, texels, ulps=2 * (self.image_format.scale > 1), **tolerance
        )


def make_read_cases(test_image):
    shape, read = test_image.shape, f"read_image{test_image.image_format.suffix}"
    int_coordinates = test_image.make_coordinates("coord", INT, shape.positions)
    result = test_image.make_result(test_image.texels)
    yield test_image.make_case(read, f"r = {read}(image, coord);", [int_coordinates, result])
    if "buffer" in shape.name:
        return
    sampled_read = (
        f"const sampler_t nearest = {NEAREST_SAMPLER}; r = {read}(image, nearest, coord);"
    )
    float_coordinates = test_image.make_coordinates(
        "coord", FLOAT, [[x + 0.25 for x in position] for position in shape.positions]
    )
    yield test_image.make_case(f"{read} sampled at int", sampled_read, [int_coordinates, result])
    yield test_image.make_case(
        f"{read} sampled at float", sampled_read, [float_coordinates, result]
    )


def make_write_cases(test_image):
    suffix = test_image.image_format.suffix
    write, read = f"write_image{suffix}(image, coord, a);", f"r = read_image{suffix}(image, coord);"
    variables = [
        test_image.make_coordinates("coord", INT, test_image.shape.positions),
        Variable("a", test_image.texel_type, test_image.texels),
        test_image.make_result(test_image.texels),
    ]
    zeros = [0] * len(test_image.stored_values)
    yield test_image.make_case(f"write_image{suffix}", write, variables, "write_only",
                               test_image.make_image(zeros), second_stage=read)
    fence = "atomic_work_item_fence(CLK_IMAGE_MEM_FENCE, memory_order_acq_rel, " \
            "memory_scope_work_item);"
    yield test_image.make_case(
        f"write_image{suffix}",
        f"{write} {fence} {read}",
        variables,
        "read_write",
        test_image.make_image(zeros),
    )


def make_query_cases(test_image):
    shape = test_image.shape
    expected_results = dict(zip(("width", "height", "depth"), shape.size))
    expected_results.update(
        channel_order=CHANNEL_CONSTANTS[test_image.order],
        channel_data_type=CHANNEL_CONSTANTS[test_image.image_format.channel_type],
    )
    if shape.layer_count:
        expected_results["array_size"] = shape.layer_count
    expected_results = {name: [expected] for name, expected in expected_results.items()}
    if len(shape.size) > 1:
        expected_results["dim"] = list(shape.size) + [0] * (len(shape.size) == 3)
    for name, expected in expected_results.items():
        yield test_image.make_case(
            f"get_image_{name}",
            f"r = get_image_{name}(image);",
            [Variable("r", INT * len(expected), None, expected * ITEM_COUNT)],
        )


def apply_addressing_mode(index, extent, addressing):
    """Returns the texel index that `index` maps to, or None for the border color."""
    if addressing == "REPEAT":
        return index % extent
    if addressing == "MIRRORED_REPEAT":
        return min(index % (2 * extent), (-1 - index) % (2 * extent))
    if addressing == "CLAMP" and not 0 <= index < extent:
        return None
    return min(max(index, 0), extent - 1)


def sample_image(test_image, sampler, point):
    """Returns the filtered value at `point`, in unnormalized coordinates."""
    def get_filter_taps(x, extent):
        low = math.floor(x - 0.5)
        pairs = [(math.floor(x), 1)] if sampler.filter == "NEAREST" else \
            [(low, 1.5 + low - x), (low + 1, x - 0.5 - low)]
        return [
            (apply_addressing_mode(index, extent, sampler.addressing), weight)
            for index, weight in pairs
        ]

    texels = dict(zip(test_image.shape.positions, split_chunks(test_image.texels, 4)))
    total = numpy.zeros(4)
    for (x, x_weight), (y, y_weight) in itertools.product(
        *map(get_filter_taps, point, test_image.shape.size)
    ):
        total += x_weight * y_weight * numpy.array(texels.get((x, y), [0] * 4))
    return total.tolist()


def make_sampler_cases(values, test_image):
    size = test_image.shape.size
    for normalized, addressing, filtering in itertools.product(
            (False, True), ("CLAMP_TO_EDGE", "CLAMP", "REPEAT", "MIRRORED_REPEAT"),
            ("NEAREST", "LINEAR")):
        if "REPEAT" in addressing and not normalized:
            continue
        sampler = Sampler(normalized, addressing, filtering)
        points = [[values.random.randrange(-extent, 2 * extent) + values.random.choice((.25, .75))
                   for extent in size] for _ in range(ITEM_COUNT)]
        coordinates = [
            [x / extent if normalized else x for x, extent in zip(position, size)]
            for position in points
        ]
        expected = [
            lane for position in points for lane in sample_image(test_image, sampler, position)
        ]
        variables = [test_image.make_coordinates("coord", FLOAT, coordinates),
                     test_image.make_result(expected, absolute_error=0.01, ignore_zero_sign=True)]
        flags = (
            f"CLK_NORMALIZED_COORDS_{str(normalized).upper()} | CLK_ADDRESS_{addressing} | "
            f"CLK_FILTER_{filtering}"
        )
        read = "r = read_imagef(image, sampler, coord);"
        yield test_image.make_case(f"literal {flags}", f"const sampler_t sampler = {flags}; {read}",
                                   variables)
        yield test_image.make_case(f"argument {flags}", read, variables,
                                   extra_parameters=[("sampler_t sampler", sampler)])


def generate_cases(values):
    pairs = [
        *itertools.product(SHAPES, FORMATS),
        *((SHAPE_2D, image_format) for image_format in EXTRA_FORMATS),
        *((shape, FLOAT_FORMAT) for shape in DEPTH_SHAPES),
    ]
    for shape, image_format in pairs:
        test_image = TestImage(values, shape, image_format)
        yield from make_read_cases(test_image)
        yield from make_write_cases(test_image)
        if image_format == FLOAT_FORMAT or shape == SHAPE_2D and image_format in FORMATS:
            yield from make_query_cases(test_image)
    yield from make_sampler_cases(values, TestImage(values, SHAPE_2D, FLOAT_FORMAT))
