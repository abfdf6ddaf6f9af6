title: Wren & Kettle
contact: hello@wrenkettle.example or 555 0142, Tue-Sat
policies: [returns.md, delivery.html, faq.txt]
shipping:
  - {name: Standard, countries: [US], price: 6.00, free_over: 60.00}
  - {name: Standard, countries: [CA], price: 14.00}
  - {name: Express, countries: [US], price: 18.00}
  - {name: Pickup, countries: [US], price: 0}
tax:
  - {country: US, region: VT, percent: 6}
discounts:
  - {code: STEEP10, percent: 10}
  - {code: COZY8, amount: 8.00, min_total: 50.00}
  - {code: SUMMER20, percent: 20, until: 2025-08-31}
payment: We email you an invoice. Pay by card, PayPal or bank transfer within 5 days.
