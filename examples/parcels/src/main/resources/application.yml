parcels:
  cents-per-kilo: 120
  base-cents: 300
spring:
  jpa:
    open-in-view: false
logging:
  level:
    root: warn
