<script setup lang="ts">
import { t } from '@/app/words';
import WelcomeFrame from './WelcomeFrame.vue';
</script>

<template>
  <WelcomeFrame>
    <h1>{{ t('club.migrating.title') }}</h1>
    <p role="status">{{ t('club.migrating.text') }}</p>
    <progress :aria-label="t('club.migrating.title')" />
  </WelcomeFrame>
</template>
