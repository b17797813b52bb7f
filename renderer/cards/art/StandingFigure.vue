<script setup lang="ts">
import { PAINT, type Livery } from '../palette';
import FigureHead from './FigureHead.vue';

defineProps<{ livery: Livery }>();
</script>

<template>
  <g>
    <path d="M74 102C58 130 52 170 50 206Q76 214 100 200L118 102Z" :fill="livery.second" />
    <path d="M76 196C74 216 79 228 78 238L79 270H90L94 238L99 196Z" :fill="livery.second" />
    <path
      d="M100 196L107 238L110 270H121L122 238C122 226 125 214 122 196Z"
      :fill="PAINT.paleGold"
    />
    <path
      d="M75 254H95L91 265V292H63C62 285 76 286 79 278V265ZM106 254H126L122 265V278C125 286 139 285 138 292H110V265Z"
      :fill="PAINT.leather"
    />
    <path d="M78 264H92M109 264H123" :stroke="PAINT.gold" stroke-width="2" />
    <path d="M120 106L140 130L153 120L161 130L140 148L116 130Z" :fill="PAINT.paleGold" />
    <path d="M76 102Q98 92 120 102L116 158L131 202Q98 214 66 202L81 158Z" :fill="livery.main" />
    <path d="M87 166L81 200M98 166V202M110 166L116 200" stroke-width="1" />
    <path d="M69 194Q98 205 128 194L131 202Q98 214 66 202Z" :fill="PAINT.gold" />
    <path d="M98 116V150" :stroke="PAINT.paleGold" stroke-width="4.5" stroke-dasharray="0 9" />
    <path d="M80 154Q98 159 117 154V163Q98 168 80 163Z" :fill="PAINT.leather" />
    <rect x="93" y="155" width="10" height="11" rx="2" :fill="PAINT.gold" />
    <path d="M68 112L50 138L73 162L81 153L67 138L80 124Z" :fill="PAINT.paleGold" />
    <circle cx="80" cy="159" r="6" :fill="PAINT.skin" />
    <path
      d="M79 100C62 98 56 116 62 124C72 132 86 122 79 100ZM117 100C134 98 140 116 134 124C124 132 110 122 117 100Z"
      :fill="livery.main"
    />
    <path
      d="M72 106L66 120M77 110L73 122M124 106L130 120M119 110L123 122"
      :stroke="PAINT.paleGold"
      stroke-width="2"
    />
    <FigureHead :hair="livery.hair" transform="translate(98 74)" />
    <path d="M83 97L98 101L113 97L109 110L98 103L87 110Z" :fill="PAINT.white" stroke-width="1.2" />
    <path
      d="M104 54C100 34 116 20 136 22C130 28 132 32 125 36C124 44 114 50 104 54Z"
      :fill="PAINT.white"
      stroke-width="1.2"
    />
    <path d="M106 50Q114 32 129 26" stroke-width="0.8" />
    <path d="M80 62C62 56 80 40 100 42C118 42 126 54 116 60Z" :fill="livery.main" />
    <path d="M79 59Q98 51 116 57V63Q98 57 80 65Z" :fill="PAINT.gold" stroke-width="1.2" />
  </g>
</template>
