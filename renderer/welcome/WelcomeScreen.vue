<script setup lang="ts">
import {
  BookOpen,
  CircleQuestionMark,
  FolderOpen,
  GraduationCap,
  Plus,
  Spade,
  X,
} from '@lucide/vue';
import { useRouter } from 'vue-router';
import { send } from '@/app/send';
import { useAppStore } from '@/app/store';
import { t } from '@/app/words';
import LanguageField from '@/settings/LanguageField.vue';
import AppButton from '@/ui/AppButton.vue';
import BigChoice from '@/ui/BigChoice.vue';
import { useBusy } from '@/ui/clicks';
import WelcomeFrame from './WelcomeFrame.vue';

const app = useAppStore();
const router = useRouter();
const { isBusy: isPreparing, whileBusy } = useBusy();
</script>

<template>
  <WelcomeFrame>
    <div class="row spread">
      <h1>{{ t('welcome.title') }}</h1>
      <LanguageField hide-label />
    </div>

    <div class="choices">
      <BigChoice
        :icon="Plus"
        :title="t('welcome.newClub')"
        :text="t('welcome.newClubHint')"
        :primary="app.recentClubs.length === 0"
        @click="router.push('/new-club')"
      />
      <BigChoice
        :icon="FolderOpen"
        :title="t('welcome.open')"
        :text="t('welcome.openHint')"
        @click="send('club.open')"
      />
      <BigChoice
        :icon="BookOpen"
        :title="t('welcome.example')"
        :text="t(isPreparing ? 'welcome.examplePreparing' : 'welcome.exampleHint')"
        :aria-busy="isPreparing"
        @click="whileBusy(() => send('club.openExample'))"
      />
      <BigChoice
        :icon="Spade"
        :title="t('welcome.justPlay')"
        :text="t('welcome.justPlayHint')"
        @click="send('club.openPractice')"
      />
      <BigChoice
        :icon="GraduationCap"
        :title="t('learn.title')"
        :text="t('learn.invitation')"
        @click="router.push('/learn')"
      />
      <BigChoice
        :icon="CircleQuestionMark"
        :title="t('guide.title')"
        :text="t('guide.invitation')"
        @click="router.push('/help/guide')"
      />
    </div>

    <section v-if="app.recentClubs.length > 0">
      <h2>{{ t('welcome.recent') }}</h2>
      <ul>
        <li v-for="(club, index) in app.recentClubs" :key="club.path">
          <button class="recent" @click="send('club.openRecent', { index })">
            <strong class="one-line">{{ club.name }}</strong>
            <span class="one-line muted" :title="club.path">{{ club.path }}</span>
          </button>
          <AppButton
            variant="quiet"
            :icon="X"
            :label="t('welcome.forget', { name: club.name })"
            @click="send('club.forgetRecent', { index })"
          />
        </li>
      </ul>
    </section>
  </WelcomeFrame>
</template>

<style scoped>
.choices {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: var(--space-3);
}

li {
  display: flex;
  align-items: center;
  border-bottom: 1px solid var(--rule);
}

.recent {
  display: grid;
  flex: 1;
  padding: var(--space-2);
  border: 0;
  border-radius: var(--radius);
  background: none;
  text-align: left;
}

.recent:hover {
  background: var(--hover);
}
</style>
