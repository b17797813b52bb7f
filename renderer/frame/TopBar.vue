<script setup lang="ts">
import { CircleQuestionMark, LogOut, Settings } from '@lucide/vue';
import { computed } from 'vue';
import { useRoute } from 'vue-router';
import { send } from '@/app/send';
import { useAppStore } from '@/app/store';
import { t } from '@/app/words';
import UndoButtons from '@/history/UndoButtons.vue';
import AppButton from '@/ui/AppButton.vue';
import type { Place } from './router';

const app = useAppStore();
const route = useRoute();

const places = computed((): Place[] =>
  app.club?.kind === 'practice'
    ? ['play', 'archive']
    : ['home', 'members', 'standings', 'archive', 'play'],
);
</script>

<template>
  <header class="bar">
    <span class="club one-line">{{ app.club?.name }}</span>
    <nav :aria-label="t('app.navigation')">
      <RouterLink
        v-for="place in places"
        :key="place"
        :to="place === 'home' ? '/' : `/${place}`"
        :aria-current="route.meta.place === place ? 'page' : undefined"
      >
        {{ t(`app.places.${place}`) }}
      </RouterLink>
    </nav>
    <UndoButtons class="steps" />
    <AppButton
      variant="quiet"
      :icon="CircleQuestionMark"
      :label="t('guide.title')"
      to="/help/guide"
    />
    <AppButton variant="quiet" :icon="Settings" :label="t('settings.title')" to="/settings" />
    <AppButton
      v-if="app.club?.kind !== 'club'"
      variant="quiet"
      :icon="LogOut"
      @click="send('club.close')"
    >
      {{ t('app.leave') }}
    </AppButton>
  </header>
</template>

<style scoped>
.bar {
  --focus: var(--on-baize);
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  column-gap: var(--space-1);
  padding: 0 var(--space-3) 0 var(--space-5);
  border-bottom: 3px solid var(--coins);
  background: var(--baize-deep);
  color: var(--on-baize);
}

.club {
  max-width: 17rem;
  margin-right: var(--space-4);
  font: 600 var(--text-lg) var(--font-heading);
}

nav {
  display: flex;
}

nav a {
  display: flex;
  align-items: center;
  min-height: calc(var(--target) + var(--space-2));
  padding: 0 var(--space-4);
  color: inherit;
  font-weight: 600;
  text-decoration: none;
  outline-offset: -4px;
}

nav a:hover {
  background: var(--hover);
}

nav a[aria-current] {
  background: var(--baize);
  box-shadow: inset 0 -4px var(--on-baize);
}

.steps {
  flex: 1 1 6rem;
  width: 0;
}

@media (width < 1100px) {
  .club {
    display: none;
  }

  .bar {
    padding-left: 0;
  }

  nav a {
    padding: 0 var(--space-3);
  }
}

/* German has to fit on one line at 200%. */
@media (width < 760px) {
  nav a {
    padding: 0 var(--space-2);
  }
}

@media screen and (height < 32rem) {
  nav a {
    min-height: var(--target);
    padding: 0 var(--space-2);
  }

  .steps {
    flex-basis: 5rem;
  }
}
</style>
