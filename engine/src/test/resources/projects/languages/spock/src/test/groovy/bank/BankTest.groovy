package bank

class BankTest extends spock.lang.Specification {
    Bank.Mailer mailer = Mock()

    def condition() {
        expect:
        Bank.yearly(10_000) == 500
    }

    def methodCondition() {
        expect:
        Bank.isLarge(1_000)
    }

    def table() {
        when:
        def interest = Bank.yearly(cents)
        then:
        interest == 0
        where:
        cents << [0, 100]
    }

    def lombok() {
        expect:
        Bank.charge(10) == 7
    }

    def "thrown"() {
        when:
        Bank.check(-1)
        then:
        thrown(IllegalArgumentException)
    }

    def tooFew() {
        when:
        Bank.mail(mailer, 100)
        then:
        1 * mailer.send(_)
    }

    def tooMany() {
        when:
        Bank.mail(mailer, 101)
        then:
        0 * mailer.send(_)
    }

    def wrongCents() {
        when:
        Bank.mail(mailer, 200)
        then:
        1 * mailer.send(200)
    }

    def stub() {
        given:
        mailer.postage() >> 5
        expect:
        Bank.shipped(mailer) == 6
    }
}
