package billing

inline fun capped(limit: Long, amount: () -> Long): Long {
    val value = amount()
    return if (value > limit) limit - 1 else value // in: inlined
}
