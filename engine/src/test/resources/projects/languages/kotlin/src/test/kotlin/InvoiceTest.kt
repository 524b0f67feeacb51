package billing

import io.kotest.assertions.throwables.shouldThrow
import io.kotest.core.spec.style.StringSpec
import io.kotest.matchers.shouldBe
import io.mockk.*
import kotlin.test.*
import kotlinx.coroutines.runBlocking

class InvoiceTest {
    private val invoice = Invoice(listOf(100_000, -5))

    @Test fun inlined() = assertEquals(500, invoice.fee())
    @Test fun whenTable() = assertTrue(invoice.percent(Tier.SILVER) == 5)
    @Test fun defaultArgument() = assertEquals(9, invoice.padded(1))
    @Test fun assertFailsWith() { assertFailsWith<IllegalArgumentException> { invoice.checked(-1) } }
    @Test fun suspension() = runBlocking { assertEquals(99, invoice.convert(100)) }
    @Test fun otherThread() = runBlocking { assertEquals(198, invoice.converted(100)) }

    @Test fun neverCalled() {
        val mailer = mockk<Mailer>(relaxed = true)
        invoice.mail(mailer, 100)
        verify { mailer.send(any()) }
    }

    @Test fun wrongArgument() {
        val mailer = mockk<Mailer>(relaxed = true)
        invoice.mail(mailer, 200)
        verify { mailer.send(200) }
    }

    @Test fun stubbed() {
        val mailer = mockk<Mailer>()
        every { mailer.postage() } returns 5
        assertEquals(6, invoice.shipped(mailer))
    }
}

class LibrariesTest {
    private val invoice = Invoice(listOf(1))

    @Test fun junitThrows() { org.junit.jupiter.api.assertThrows<IllegalArgumentException> { invoice.checked(-1) } }

    @Test fun junitAll() = org.junit.jupiter.api.assertAll({ assertEquals(2, invoice.net()) })

    @Test fun mockitoVerify() {
        val mailer = org.mockito.kotlin.mock<Mailer>()
        invoice.mail(mailer, 100)
        org.mockito.kotlin.verify(mailer).send(200)
    }
}

class KotestTest : StringSpec({
    "kotest" { Invoice(listOf(3)).net() shouldBe 4 }
    "shouldThrow" { shouldThrow<IllegalArgumentException> { Invoice(listOf()).checked(-1) } }
})
