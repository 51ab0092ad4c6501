# Counts, sizes and colours are ours. Activation tokens share a size and shape, so that none can be told by touch.
game: hardwired28
tokens:
  - {name: Activation A, count: 7, icon: activation, colour: '#0b6e75', always: true,
     translations: {ru: {name: Активация А}}}
  - {name: Activation B, count: 7, icon: activation, colour: '#b4470f', always: true,
     translations: {ru: {name: Активация Б}}}
  - {name: Hostiles, count: 6, icon: skull, colour: '#8f1f2b', always: true, translations: {ru: {name: Противники}}}
  - {name: Coworkers, count: 2, icon: extra, colour: '#756000', always: true, translations: {ru: {name: Коллеги}}}
  - {name: Loot, count: 6, shape: square, icon: loot, colour: '#8a6100', always: true,
     translations: {ru: {name: Добыча}}}
  - {name: Objective, count: 3, shape: hex, icon: objective, colour: '#16222e', always: true,
     translations: {ru: {name: Цель}}}
  - {name: Evidence, count: 10, shape: hex, icon: evidence, colour: '#1f5fa8', always: true,
     translations: {ru: {name: Улика}}}
  - {name: Lead, count: 8, shape: hex, icon: lead, colour: '#6b2f8f', always: true,
     translations: {ru: {name: Зацепка}}}
  - {name: Activated, count: 10, icon: activated, colour: '#4a5560', always: true, translations: {ru: {name: Походил}}}
  - {name: Out of Action, count: 4, icon: out-of-action, colour: '#16222e', always: true,
     translations: {ru: {name: Вне боя}}}
  - {name: Flee, count: 4, icon: flee, colour: '#a86a00', always: true, translations: {ru: {name: Бегство}}}
  - {name: Engaged, count: 3, icon: engaged, colour: '#3d5566', always: true, translations: {ru: {name: В схватке}}}
  - {name: Bleed, count: 3, icon: bleed, colour: '#a3161f', always: true, translations: {ru: {name: Кровотечение}}}
  - {name: Stunned, count: 3, icon: stunned, colour: '#5b3f8f', always: true, translations: {ru: {name: Оглушён}}}
  - {name: -1 DT, count: 4, icon: weakened, colour: '#7a3b2e', always: true, translations: {ru: {name: -1 ст.}}}
  - {name: +1 DT, count: 3, icon: dice, colour: '#2d6b35', always: true, translations: {ru: {name: +1 ст.}}}
  - {name: Aim, count: 2, icon: shoot, colour: '#0b6e75', always: true, translations: {ru: {name: Прицел}}}
  - {name: Attacked, count: 4, icon: warning, colour: '#8f1f2b', always: true, translations: {ru: {name: Атакован}}}
  - {name: Cooperate, count: 3, icon: presence, colour: '#2d6b35', always: true,
     translations: {ru: {name: Содействие}}}
  - {name: Smoke, count: 2, icon: blind, colour: '#5c6670', translations: {ru: {name: Дым}}}
templates:
  - {name: Blast, shape: circle, diameter: 3in, terms: [Grenade, Blast], translations: {ru: {name: Взрыв}}}
