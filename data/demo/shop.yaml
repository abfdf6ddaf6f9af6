title: Larkspur Supply
contact: help@larkspur.example
logo: logo.svg
accent: "#14594a"
policies: [policies.md]
shipping:
  - {name: Standard, price: 5.00, free_over: 75.00}
  - {name: Express, price: 14.00}
tax:
  - {name: Sales tax, percent: 7}
discounts:
  - {code: WELCOME10, percent: 10}
payment: This store is fictional, so there is nothing to pay and nothing will be sent.
