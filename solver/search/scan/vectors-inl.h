// What the vector loops share. Highway includes this once for each instruction set.

#if defined(FLIPTILE_VECTORS) == defined(HWY_TARGET_TOGGLE)
#ifdef FLIPTILE_VECTORS
#undef FLIPTILE_VECTORS
#else
#define FLIPTILE_VECTORS
#endif

#include <hwy/highway.h>

#include <array>
#include <bit>

HWY_BEFORE_NAMESPACE();
namespace fliptile::kernels::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// Turns two vectors into their sum and their difference.
struct Butterfly {
    template <typename Vector>
    static HWY_INLINE void of(Vector &low, Vector &high)
    {
        const Vector sum = hn::Add(low, high);
        high = hn::Sub(low, high);
        low = sum;
    }
};

/// Loads a vector of the tag's lanes, from narrower values if need be.
template <typename Tag, typename Value>
HWY_INLINE hn::Vec<Tag> loadAs(Tag tag, const Value *from)
{
    if constexpr (sizeof(Value) < sizeof(hn::TFromD<Tag>))
        return hn::PromoteTo(tag, hn::LoadU(hn::Rebind<Value, Tag>(), from));
    else
        return hn::LoadU(tag, from);
}

/// Eight vectors in registers, on which three levels of the transform run without touching memory.
template <typename Tag>
struct Eight {
    using Vector = hn::Vec<Tag>;

    Vector v0, v1, v2, v3, v4, v5, v6, v7;

    template <typename Value>
    static HWY_INLINE Eight at(const Value *from, std::size_t stride)
    {
        const Tag tag;
        return {loadAs(tag, from),
                loadAs(tag, from + stride),
                loadAs(tag, from + 2 * stride),
                loadAs(tag, from + 3 * stride),
                loadAs(tag, from + 4 * stride),
                loadAs(tag, from + 5 * stride),
                loadAs(tag, from + 6 * stride),
                loadAs(tag, from + 7 * stride)};
    }

    template <typename First = Butterfly, typename Second = First>
    HWY_INLINE Eight &twoLevels()
    {
        First::of(v0, v1), First::of(v2, v3), First::of(v4, v5), First::of(v6, v7);
        Second::of(v0, v2), Second::of(v1, v3), Second::of(v4, v6), Second::of(v5, v7);
        return *this;
    }

    template <typename Third = Butterfly>
    HWY_INLINE Eight &thirdLevel()
    {
        Third::of(v0, v4), Third::of(v1, v5), Third::of(v2, v6), Third::of(v3, v7);
        return *this;
    }

    HWY_INLINE void store(hn::TFromD<Tag> *to, std::size_t stride) const
    {
        const Tag tag;
        hn::StoreU(v0, tag, to), hn::StoreU(v1, tag, to + stride);
        hn::StoreU(v2, tag, to + 2 * stride), hn::StoreU(v3, tag, to + 3 * stride);
        hn::StoreU(v4, tag, to + 4 * stride), hn::StoreU(v5, tag, to + 5 * stride);
        hn::StoreU(v6, tag, to + 6 * stride), hn::StoreU(v7, tag, to + 7 * stride);
    }

    [[nodiscard]] HWY_INLINE Vector highest() const
    {
        return hn::Max(hn::Max(hn::Max(v0, v1), hn::Max(v2, v3)), hn::Max(hn::Max(v4, v5), hn::Max(v6, v7)));
    }

    [[nodiscard]] HWY_INLINE Vector lowest() const
    {
        return hn::Min(hn::Min(hn::Min(v0, v1), hn::Min(v2, v3)), hn::Min(hn::Min(v4, v5), hn::Min(v6, v7)));
    }

    /// The highest that the third level would give, since the higher of a + b and a - b is a + |b|.
    [[nodiscard]] HWY_INLINE Vector highestAfterThirdLevel() const
    {
        return hn::Max(hn::Max(hn::Add(v0, hn::Abs(v4)), hn::Add(v1, hn::Abs(v5))),
                       hn::Max(hn::Add(v2, hn::Abs(v6)), hn::Add(v3, hn::Abs(v7))));
    }
};

/// A bit for each lane, of at most 64.
template <typename Tag>
HWY_INLINE std::uint64_t bitsOf(Tag tag, hn::Mask<Tag> mask)
{
    static_assert(std::endian::native == std::endian::little);
    std::array<std::uint8_t, sizeof(std::uint64_t)> bytes{};
    hn::StoreMaskBits(tag, mask, bytes.data());
    return std::bit_cast<std::uint64_t>(bytes);
}

} // namespace fliptile::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
