<script setup lang="ts">
import { cardOf } from '#engine/cards/card';
import { t } from '@/app/words';
import PlayingCard from '@/cards/PlayingCard.vue';

const FAN = [cardOf('cups', 3), cardOf('swords', 9), cardOf('clubs', 10), cardOf('coins', 1)];
</script>

<template>
  <div class="welcome">
    <div class="cover baize">
      <div class="fan" aria-hidden="true">
        <div v-for="(card, index) in FAN" :key="card" :style="{ rotate: `${index * 16 - 24}deg` }">
          <PlayingCard :card notation="tresette" />
        </div>
      </div>
      <p class="name">{{ t('app.name') }}</p>
      <p class="motto">{{ t('welcome.motto') }}</p>
    </div>
    <div class="content stack"><slot /></div>
  </div>
</template>

<style scoped>
.welcome {
  display: grid;
  grid-template-columns: 5fr 6fr;
  min-height: 100%;
}

.cover {
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  padding: var(--space-6);
  border-right: 3px solid var(--coins);
  border-radius: 0;
  text-align: center;
}

.fan {
  display: grid;
  margin-bottom: var(--space-7);
}

.fan > div {
  grid-area: 1 / 1;
  width: 150px;
  transform-origin: 50% 150%;
  filter: drop-shadow(0 3px 6px rgb(0 0 0 / 40%));
}

.name {
  font: 600 4rem / 1.1 var(--font-heading);
}

.motto {
  max-width: 24rem;
  text-wrap: balance;
  color: var(--on-baize-soft);
  font-size: var(--text-lg);
}

.content {
  width: min(40rem, 100%);
  margin: auto;
  padding: var(--space-5) var(--space-6);
}

@media (width < 1000px) {
  .welcome {
    grid-template-columns: 100%;
  }

  .cover {
    display: none;
  }
}
</style>
