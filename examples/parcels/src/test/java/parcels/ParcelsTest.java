package parcels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.springframework.test.web.servlet.request.MockMvcRequestBuilders.get;
import static org.springframework.test.web.servlet.request.MockMvcRequestBuilders.post;
import static org.springframework.test.web.servlet.result.MockMvcResultMatchers.jsonPath;
import static org.springframework.test.web.servlet.result.MockMvcResultMatchers.status;

import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.boot.test.web.server.LocalServerPort;
import org.springframework.boot.webmvc.test.autoconfigure.AutoConfigureMockMvc;
import org.springframework.test.web.servlet.MockMvc;
import org.springframework.test.web.servlet.assertj.MockMvcTester;
import org.springframework.test.web.servlet.client.RestTestClient;
import org.springframework.web.client.RestClient;

@SpringBootTest(
    webEnvironment = SpringBootTest.WebEnvironment.RANDOM_PORT,
    properties = "server.address=127.0.0.1")
@AutoConfigureMockMvc
class ParcelsTest {
  @Autowired ParcelService service;
  @Autowired MockMvc mvc;
  @Autowired MockMvcTester tester;
  @LocalServerPort int port;

  private long book(int kilos) {
    return service.book(new Booking("Ada", "Grace", kilos));
  }

  private String label(int kilos) {
    return "/parcels/" + book(kilos) + "/label";
  }

  @Test
  void addressesTheRecipient() throws Exception {
    mvc.perform(get(label(2))).andExpect(jsonPath("$.to").value("To Grace"));
  }

  @Test
  void namesWhoSentIt() {
    assertThat(tester.get().uri(label(2))).bodyJson().extractingPath("$.from").isEqualTo("From Ada");
  }

  @Test
  void printsTheWeight() {
    RestTestClient client = RestTestClient.bindToServer().baseUrl("http://127.0.0.1:" + port).build();
    client.get().uri(label(2)).exchange().expectBody().jsonPath("$.weight").isEqualTo("2 kg");
  }

  @Test
  void servesTheLabel() {
    RestClient client = RestClient.create("http://127.0.0.1:" + port);
    assertThat(client.get().uri(label(3)).retrieve().body(String.class)).contains("3 kg");
  }

  @Test
  void chargesByTheKilo() {
    assertThat(service.receipt(book(2)).getCents()).isEqualTo(600);
  }

  @Test
  void countsHeavyParcels() {
    long before = service.countHeavy();
    book(25);
    assertThat(service.countHeavy()).isEqualTo(before + 1);
  }

  @Test
  void acceptsABooking() throws Exception {
    String json = "{\"sender\": \"Ada\", \"recipient\": \"Grace\", \"kilos\": 19}";
    mvc.perform(post("/parcels").contentType("application/json").content(json))
        .andExpect(status().isCreated());
  }
}
