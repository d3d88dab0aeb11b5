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
  - say: "This woman was {Age} old and having trouble getting pregnant."
  - when: LowAFC == MeanAFC
    say: "Her average and smallest antral follicle counts were both {MeanAFC}, and her follicle stimulating hormone level peaked at {FSH}."
  - say: "Her antral follicle count averaged {MeanAFC}, with a low of {LowAFC}, and her follicle stimulating hormone level peaked at {FSH}."
  - say: "Her fertility level was {E2}, with a high of {MaxE2}, and her gonadotropin level totalled {TotalGn}, with a daily maximum of {MaxDailyGn}."
  - when: Oocytes == 1 and Embryos == 0
    say: "She had one egg cell and no embryos."
  - when: Oocytes == 1 and Embryos == 1
    say: "She had one egg cell and one embryo."
  - when: Oocytes != 1 and Embryos == 0
    say: "She had {Oocytes} egg cells and no embryos."
  - when: Oocytes != 1 and Embryos == 1
    say: "She had {Oocytes} egg cells and one embryo."
  - say: "She had {Oocytes} egg cells and {Embryos} embryos."
