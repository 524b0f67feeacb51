package billing

import kotlinx.coroutines.*

enum class Tier { BASIC, SILVER }

interface Mailer {
    fun send(cents: Long)
    fun postage(): Long
}

class Invoice(private val amounts: List<Long>) {
    var reads = 0

    fun net(): Long {
        reads++ // out: inlined whenTable kotest
        return amounts.filter { it > 0 }.sum() // in: inlined kotest junitAll
    }

    fun fee(): Long = capped(500) { net() / 10 } // in: inlined

    fun percent(tier: Tier): Int = when (tier) {
        Tier.BASIC -> 0
        Tier.SILVER -> 15 // in: whenTable
    }

    fun padded(
        cents: Long,
        by: Long = 7, // in: defaultArgument
    ): Long {
        return cents + by // in: defaultArgument
    }

    fun checked(cents: Long): Long {
        if (cents < -100) { // in: assertFailsWith shouldThrow junitThrows
            throw IllegalArgumentException()
        }
        return cents
    }

    fun mail(mailer: Mailer, cents: Long) {
        reads++ // out: neverCalled wrongArgument mockitoVerify
        if (cents > 100) { // in: neverCalled mockitoVerify
            val doubled = cents * 2 // in: wrongArgument
            mailer.send(doubled)
        }
    }

    fun shipped(mailer: Mailer): Long {
        reads++ // out: stubbed
        return mailer.postage() + 2 // in: stubbed
    }

    suspend fun convert(cents: Long): Long {
        val spread = cents / 10 // in: suspension otherThread
        reads++
        delay(1)
        val rest = cents - spread // in: suspension otherThread
        yield()
        return rest // in: suspension otherThread
    }

    suspend fun converted(cents: Long): Long = coroutineScope {
        val later = async(Dispatchers.Default) { convert(cents) } // in: otherThread
        later.await() * 2 // in: otherThread
    }
}
