title: Harbor Goods
contact: help@harbor.example
policies: [returns.md, delivery.html]
shipping:
  - {name: Standard, countries: [US], price: 5.00, free_over: 75.00}
tax:
  - {country: US, region: IL, percent: 6.25}
discounts:
  - {code: STAFF40, percent: 40}
payment: We email an invoice within a day.
