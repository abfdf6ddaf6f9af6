title: Velo Works
contact: desk@velo.example
policies: [terms.txt, faq.md]
