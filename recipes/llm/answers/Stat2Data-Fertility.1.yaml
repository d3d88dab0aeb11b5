subject: This woman
fields:
  - {name: Age, title: age, unit: years}
  - {name: LowAFC, title: smallest antral follicle count}
  - {name: MeanAFC, title: average antral follicle count}
  - {name: FSH, title: highest follicle stimulating hormone level}
  - {name: E2, title: fertility level}
  - {name: MaxE2, title: highest fertility level}
  - {name: MaxDailyGn, title: highest daily gonadotropin level}
  - {name: TotalGn, title: total gonadotropin level}
  - {name: Oocytes, title: number of egg cells}
  - {name: Embryos, title: number of embryos}
sentences:
  - say: "This woman, who was {Age} old and having trouble getting pregnant, had an average antral follicle count of {MeanAFC}, and her smallest count was {LowAFC}."
  - say: "Her highest level of follicle stimulating hormone was {FSH}, while her fertility level was {E2}, with a maximum of {MaxE2}."
  - say: "Her highest daily gonadotropin level was {MaxDailyGn}, and her total gonadotropin level was {TotalGn}."
  - when: Oocytes == 1 and Embryos == 0
    say: "She had one egg cell and no embryos."
  - when: Oocytes == 1 and Embryos == 1
    say: "She had one egg cell and one embryo."
  - when: Oocytes != 1 and Embryos == 0
    say: "She had {Oocytes} egg cells and no embryos."
  - when: Oocytes != 1 and Embryos == 1
    say: "She had {Oocytes} egg cells and one embryo."
  - say: "She had {Oocytes} egg cells and {Embryos} embryos."
